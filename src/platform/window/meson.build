host_sources += files('events.c', 'gamepads.c', 'input.c', 'keys.c', 'window.c', os / 'clipboard.c')
host_libraries += dependency('glfw3', version: '>= 3.3', fallback: ['glfw', 'glfw_dep'])
if os == 'windows'
  host_sources += files('windows/desktop.c')
  host_libraries += [cc.find_library('imm32'), cc.find_library('winmm')]
else
  host_sources += files('posix/x11.c')
  foreach name : ['xcb', 'xproto']
    host_libraries += dependency(name, include_type: 'system')
  endforeach
endif
