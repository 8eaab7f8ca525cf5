host_sources += files('job.c')
