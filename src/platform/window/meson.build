host_sources += files('events.c', 'gamepads.c', 'input.c', 'keys.c', 'window.c')
host_sources += files(os / 'clipboard.c', os / 'desktop.c')
glfw = dependency('glfw3', version: '>= 3.3', fallback: ['glfw', 'glfw_dep'])
host_libraries += glfw
if os == 'windows'
  host_libraries += [cc.find_library('imm32'), cc.find_library('winmm')]
else
  host_sources += files('posix/wayland.c', 'posix/x11.c')
  foreach name : ['xcb', 'xproto']
    host_libraries += dependency(name, include_type: 'system')
  endforeach
endif
