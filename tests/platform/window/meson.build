# The stand-in is loaded ahead of any sanitizer's library, so it is built without one.
test_helpers += shared_module('evdev', 'evdev.c', dependencies: cc.find_library('dl', required: false),
                              override_options: ['b_sanitize=none'])
