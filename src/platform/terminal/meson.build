host_sources += files('bind_terminal.c', os / 'terminal.c')
host_modules += ['terminal']
