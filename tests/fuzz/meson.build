# One program, which runs the target that LUAMINO_FUZZ_TARGET names. Only clang can link it.
# The driver runs at each line of Lua, and its own branches are not the fuzzer's concern.
driver = static_library('fuzz-driver', 'driver.c', dependencies: host_libraries,
                        c_args: '-fno-sanitize=all', include_directories: '../../src')
if cc.get_id() == 'clang'
  executable('fuzz', link_whole: driver, dependencies: host_dep, build_by_default: false,
             link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=lua_pcallk'])
endif
