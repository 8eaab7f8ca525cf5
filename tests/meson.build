# It also writes the manual page.
run_lua = executable('run-lua', 'support/run_lua.c', dependencies: host_dep)
if not get_option('tests')
  subdir_done()
endif

cmocka = dependency('cmocka')

# Tests are found, not listed. A folder with a meson.build builds its own C tests and helpers. The
# Lua tests of each folder are one test of meson's, in the suite of the top folder.
fs = import('fs')
test_helpers = [luamino, lua_module]
left_out = ['windows']
if not get_option('window')
  left_out += ['platform/audio', 'platform/window', 'ui']
endif
if os == 'windows'
  # These need a POSIX shell or are slow under Wine. The games of tests/windows stand for them.
  left_out += ['api', 'docs', 'embed', 'fuzz', 'host/check', 'layout', 'memory', 'rules', 'soak', 'terminal']
endif

found = run_command('find', meson.current_source_dir(), '-mindepth', '2',
                    '(', '-name', 'meson.build', '-o', '-name', '*_test.lua', ')', check: true)
built = []
tested = []
foreach path : found.stdout().strip().split('\n')
  folder = fs.parent(path).replace(meson.current_source_dir() + '/', '')
  if folder in left_out
    continue
  elif fs.name(path) == 'meson.build'
    built += folder
  elif folder not in tested
    tested += folder
  endif
endforeach

foreach folder : built
  subdir(folder)
endforeach
foreach folder : tested
  test(folder, run_lua, args: ['tests/support/runner.lua', '--flat', folder], protocol: 'tap',
       suite: folder.split('/')[0], env: {'ALSOFT_DRIVERS': 'null'}, depends: test_helpers, timeout: 1800)
endforeach
