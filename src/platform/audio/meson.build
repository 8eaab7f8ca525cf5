host_sources += files('bind_audio.c', 'mixer.c', 'ogg.c', 'score.c', 'sound.c', 'speaker.c', 'wav.c')
host_libraries += [dependency('openal'), dependency('vorbisfile'), cc.find_library('dl', required: false)]
host_modules += ['audio']
