project(
  'luamino', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'optimization=2', 'debug=true', 'warning_level=2',
                    'pkgconfig.relocatable=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  # A fused multiply-add rounds differently, so a game would differ between machines.
  '-ffp-contract=off',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

# What differs between operating systems is in folders of this name.
os = {'windows': 'windows', 'emscripten': 'web'}.get(host_machine.system(), 'posix')
if os == 'windows'
  add_project_arguments('-D_WIN32_WINNT=0x0A00', '-DWIN32_LEAN_AND_MEAN', language: 'c')
  if cc.get_id() == 'gcc'
    add_project_link_arguments('-static-libgcc', language: 'c')
    # Here GCC may spill a vector of 32 bytes to a place that is aligned only for 16.
    add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
  endif
endif

subdir('src/core')
if not get_option('program').disable_auto_if(meson.is_subproject()).allowed()
  subdir_done()
endif

subdir('src')
if os == 'web'
  subdir('src/web')
  subdir_done()
endif
luamino = executable('luamino', 'src/main.c', dependencies: host_dep, install: true)
subdir('tests')
subdir('packaging')
