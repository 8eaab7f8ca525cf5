# One program, which runs the target that LUAMINO_FUZZ_TARGET names. Only clang can link it.
driver = static_library('fuzz-driver', 'driver.c', dependencies: host_libraries,
                        include_directories: '../../src')
if cc.get_id() == 'clang'
  executable('fuzz', link_whole: driver, link_args: '-fsanitize=fuzzer', dependencies: host_dep,
             build_by_default: false)
endif
