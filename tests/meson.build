# It also writes the manual page.
run_lua = executable('run-lua', 'support/run_lua.c', dependencies: host_dep)
if not get_option('tests')
  subdir_done()
endif

cmocka = dependency('cmocka')

# Each folder builds its own C tests and helpers, if it has any.
fs = import('fs')
test_helpers = [luamino, lua_module]
folders = ['core', 'script', 'platform', 'engine', 'rules', 'host', 'cli', 'embed', 'mods', 'docs', 'api', 'tools',
           'search', 'bots', 'replays', 'fuzz', 'soak', 'memory', 'store', 'terminal', 'audio', 'ui', 'window']
if os == 'windows'
  # Those that meet the system or the compiler. The games of tests/windows stand for the rest.
  folders = ['core', 'script', 'platform', 'engine', 'host', 'cli', 'tools', 'search', 'replays', 'store']
  foreach file : ['bots/external', 'mods/confinement', 'mods/loading']
    test(file, run_lua, args: ['tests/support/runner.lua', file + '_test.lua'], protocol: 'tap', timeout: 600)
  endforeach
endif
foreach folder : folders
  if folder in ['audio', 'ui', 'window'] and not get_option('window')
    continue
  endif
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
  if run_command('find', meson.current_source_dir(), '-path', '*/tests' / folder / '*_test.lua',
                 check: true).stdout() != ''
    test(folder, run_lua, args: ['tests/support/runner.lua', folder], protocol: 'tap',
         env: {'ALSOFT_DRIVERS': 'null'}, depends: test_helpers, timeout: 1800)
  endif
endforeach
