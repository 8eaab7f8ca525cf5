host_sources += files('mixer.c', 'ogg.c', 'playback.c', 'room.c', 'sound.c', 'synth.c', 'voice.c', 'wav.c')
host_libraries += [dependency('openal'), dependency('vorbisfile'), cc.find_library('dl', required: false)]
host_sources += files(os / 'hush.c')
