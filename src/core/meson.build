core_include = include_directories('../../include')
core_sources = files('board.c', 'collision.c', 'random.c', 'rotation.c', 'shape.c', 'steering.c', 'timing.c')
subdir('search')

core_dep = declare_dependency(
  link_with: static_library('luamino', core_sources, include_directories: core_include),
  include_directories: core_include,
)
