project(
  'luamino', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'optimization=2', 'debug=true', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  # A fused multiply-add rounds differently, so a game would differ between machines.
  '-ffp-contract=off',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

threads = dependency('threads')
libm = cc.find_library('m', required: false)

subdir('src')
luamino = executable('luamino', 'src/main.c', dependencies: host_dep)

if get_option('tests')
  subdir('tests')
endif
