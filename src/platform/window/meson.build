host_sources += files('clipboard.c', 'events.c', 'gamepads.c', 'input.c', 'keys.c', 'window.c', 'x11.c')
host_libraries += dependency('glfw3', version: '>= 3.3', fallback: ['glfw', 'glfw_dep'])
foreach name : ['xcb', 'xproto']
  host_libraries += dependency(name, include_type: 'system')
endforeach
