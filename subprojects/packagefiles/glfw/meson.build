# GLFW for X11 on Linux. It loads X's extension libraries itself, so it needs only their headers.
project('glfw', 'c', version: '3.3.8', default_options: ['c_std=gnu99', 'warning_level=0'])

sources = []
foreach name : '''context egl_context glx_context init input linux_joystick monitor osmesa_context
                  posix_thread posix_time vulkan window x11_init x11_monitor x11_window
                  xkb_unicode'''.split()
  sources += 'src' / name + '.c'
endforeach

cc = meson.get_compiler('c')
libraries = [
  dependency('threads'), dependency('x11'), cc.find_library('dl'), cc.find_library('m'),
]
foreach name : ['xcursor', 'xi', 'xinerama', 'xrandr']
  libraries += dependency(name).partial_dependency(compile_args: true)
endforeach

glfw_dep = declare_dependency(
  link_with: static_library('glfw', sources, c_args: '-D_GLFW_X11', dependencies: libraries),
  include_directories: include_directories('include', is_system: true),
)
