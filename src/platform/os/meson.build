host_sources += files(os / 'files.c', os / 'journal.c', os / 'process.c', os / 'system.c')
if os == 'windows'
  subdir('windows')
endif
