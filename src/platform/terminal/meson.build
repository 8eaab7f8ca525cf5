host_sources += files('bind_terminal.c', 'terminal.c')
host_modules += ['terminal']
