foreach name : ['bitboard', 'placements', 'solver']
  test('search-' + name, executable(name, name + '_test.c', 'naive.c', dependencies: [core_dep, cmocka]),
       suite: 'core', timeout: 600)
endforeach
