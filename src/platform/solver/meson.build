host_sources += files(os == 'web' ? 'web/job.c' : 'job.c', 'puzzle_copy.c')
