# The stand-ins are loaded ahead of any sanitizer's library, so they are built without one.
foreach name : ['evdev', 'flipping', 'small_textures']
  test_helpers += shared_module(name, name + '.c', override_options: ['b_sanitize=none'],
                                include_directories: '../../../src',
                                dependencies: [cc.find_library('dl', required: false),
                                               glfw.partial_dependency(compile_args: true, includes: true)])
endforeach
