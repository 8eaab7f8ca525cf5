wrapped = []
foreach name : ['lm_arena_resize', 'malloc', 'calloc', 'realloc', 'luaL_openlibs']
  wrapped += '-Wl,--wrap=' + name
endforeach
failing = executable('failing', 'failing.c', dependencies: host_dep, link_args: wrapped)
test('memory', failing, args: ['tests/memory/sweep.lua', '6'], protocol: 'tap', timeout: 1800)
test('journal', failing, args: ['tests/memory/journal.lua', '12'], protocol: 'tap', timeout: 600)
