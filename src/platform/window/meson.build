host_sources += files(
  'atlas.c', 'bind_draw.c', 'bind_window.c', 'clipboard.c', 'events.c', 'font.c', 'gamepads.c', 'image.c',
  'input.c', 'keys.c', 'last_frame.c', 'recording.c', 'renderer.c', 'text.c', 'window.c', 'x11.c',
)
host_libraries += [
  dependency('glfw3', version: '>= 3.3', fallback: ['glfw', 'glfw_dep']),
  subproject('glad').get_variable('glad_dep'),
]
foreach name : ['fontconfig', 'freetype2', 'harfbuzz', 'libpng', 'xcb', 'xproto']
  host_libraries += dependency(name, include_type: 'system')
endforeach
host_modules += ['draw', 'window']
