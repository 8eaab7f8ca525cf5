host_sources += files(os / 'terminal.c')
