project('drop', 'c')
executable('drop', 'drop.c', dependencies: dependency('luamino', fallback: 'luamino'))
