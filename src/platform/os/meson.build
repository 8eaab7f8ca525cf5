host_sources += files(os / 'encoding.c', os / 'files.c', os / 'journal.c', os / 'process.c', os / 'system.c')
host_sources += files(os / 'wait.c')
if os == 'windows'
  subdir('windows')
endif
