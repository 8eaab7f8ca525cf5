# The stand-in is loaded ahead of any sanitizer's library, so it is built without one.
test_helpers += shared_module('device_list', 'device_list.c', override_options: ['b_sanitize=none'],
                              dependencies: dependency('openal').partial_dependency(compile_args: true))
