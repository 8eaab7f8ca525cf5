# The OpenGL loader, generated from the specification that comes with glad, so with no network.
project('glad', 'c')

header = custom_target(
  'glad',
  output: 'glad.h',
  command: [find_program('generate.sh'), find_program('glad'), '@PRIVATE_DIR@', '@OUTPUT@'],
)

glad_dep = declare_dependency(
  sources: header,
  include_directories: include_directories('.', is_system: true),
  link_with: static_library('glad', 'glad.c', header),
)
