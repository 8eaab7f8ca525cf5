host_sources += files('bind_journal.c', 'bind_sqlite.c', 'bind_zstd.c', os / 'journal.c')
host_libraries += [dependency('sqlite3', version: '>= 3.35'), dependency('libzstd', version: '>= 1.4')]
host_modules += ['journal', 'sqlite', 'zstd']
