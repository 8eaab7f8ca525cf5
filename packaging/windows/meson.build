room = custom_target(output: 'icon-room', command: ['truncate', '--size=512K', '@OUTPUT@'])
icon = import('windows').compile_resources('icon.rc', depend_files: 'luamino.ico', depends: room,
                                           include_directories: include_directories('.'))
executable('windowed', '../../src/windows/main.c', icon, dependencies: host_dep, win_subsystem: 'windows')
