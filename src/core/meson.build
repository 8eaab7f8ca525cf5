core_include = include_directories('../../include')
core_sources = files(
  'board.c', 'cells.c', 'collision.c', 'random.c', 'rotation.c', 'settle.c', 'shape.c', 'timing.c',
)
subdir('search')

# The search passes vectors only between static functions, so GCC's notes on their ABI are noise.
core_flags = cc.get_supported_arguments('-Wno-psabi')
if cc.get_id() == 'gcc'
  # Its usual tuning copies a vector of two AVX2 registers 16 bytes at a time, which stalls the next
  # use of it. This adds no instructions that a processor might lack.
  core_flags += cc.get_supported_arguments('-mtune=skylake-avx512')
endif
core_options = {'include_directories': core_include, 'c_args': core_flags}
if os == 'web'
  core_dep = declare_dependency(link_with: static_library('luamino', core_sources, kwargs: core_options),
                                include_directories: core_include)
  subdir_done()
endif

core = both_libraries('luamino', core_sources, kwargs: core_options, soversion: 1,
                      install: not meson.is_subproject())
core_dep = declare_dependency(link_with: core.get_static_lib(), include_directories: core_include)
meson.override_dependency('luamino', core_dep)

if not meson.is_subproject()
  install_subdir('../../include/luamino', install_dir: get_option('includedir'))
  import('pkgconfig').generate(core, description: 'Geometry, time and search for falling-block games')
endif
