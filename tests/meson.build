# It also writes the manual page.
run_lua = executable('run-lua', 'support/run_lua.c', dependencies: host_dep)
if not get_option('tests')
  subdir_done()
endif

cmocka = dependency('cmocka')

# Tests are found, not listed. Each NAME_test.c is one test of meson's, and so are the NAME_test.lua of
# each folder together. A test's suite is its top folder. A meson.build in a folder builds its helpers.
fs = import('fs')
test_helpers = [luamino, lua_module]
c_support = static_library('support', 'support/naive.c', dependencies: [core_dep, cmocka])

# Folders, each with all that is in it, and single C tests.
left_out = ['ports', 'web']
if not get_option('window') or os == 'windows'
  left_out += ['platform/audio', 'platform/window', 'ui']
endif
if os == 'windows'
  # These need a POSIX shell or are slow under Wine. The games of tests/ports stand for them.
  left_out += ['api', 'docs', 'embed', 'fuzz', 'host/check', 'layout', 'memory', 'rules', 'soak', 'terminal']
  # It compares with the C library, whose functions are too rough for that on Windows.
  left_out += ['sandbox/portable_math_test.c']
endif

prune = []
foreach path : left_out
  prune += ['-path', meson.current_source_dir() / path, '-prune', '-o']
endforeach
found = run_command('find', meson.current_source_dir(), prune,
                    '(', '-name', 'meson.build', '-o', '-name', '*_test.c', '-o', '-name', '*_test.lua', ')',
                    '-print', check: true)
lua_folders = []
foreach whole : found.stdout().strip().split('\n')
  path = whole.replace(meson.current_source_dir() + '/', '')
  folder = fs.parent(path)
  if path.endswith('/meson.build')
    subdir(folder)
  elif path.endswith('.c')
    name = path.replace('_test.c', '')
    program = executable(name.underscorify() + '_test', path, include_directories: '../src',
                         link_with: [c_support, host], dependencies: [core_dep, cmocka, libm])
    test(name, program, suite: folder.split('/')[0], timeout: 600)
  elif path.endswith('.lua') and folder not in lua_folders
    lua_folders += folder
  endif
endforeach

# The longest start first, so that no core waits for them at the end.
foreach folder : lua_folders
  test(folder, run_lua, args: ['tests/support/runner.lua', '--flat', folder], protocol: 'tap',
       priority: folder in ['rules', 'ui', 'docs', 'ui/window'] ? 1 : 0,
       suite: folder.split('/')[0], env: {'ALSOFT_DRIVERS': 'null'}, depends: test_helpers, timeout: 1800)
endforeach
