# It compares with the C library, whose functions are too rough for that on Windows.
if os == 'windows'
  subdir_done()
endif

test('portable-math', executable('portable-math-test', 'portable_math_test.c',
  '../../src/sandbox/portable_math.c',
  include_directories: ['../../src', '../core'], dependencies: [core_dep, cmocka, libm]))
