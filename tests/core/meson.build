foreach name : ['geometry', 'model', 'random', 'timing']
  test('core-' + name, executable(name + '-test', name + '_test.c', dependencies: [core_dep, cmocka]),
       suite: 'core')
endforeach
