core_include = include_directories('../../include')
core_sources = files(
  'board.c', 'cells.c', 'collision.c', 'random.c', 'rotation.c', 'settle.c', 'shape.c', 'timing.c',
)
subdir('search')

# The search passes vectors only between static functions, so GCC's notes on their ABI are noise.
core_options = {'include_directories': core_include, 'c_args': cc.get_supported_arguments('-Wno-psabi')}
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
