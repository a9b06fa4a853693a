project('cmocka', 'c', version: '1.1.5', license: 'Apache-2.0', default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

features = ['INTTYPES_H', 'SIGNAL_H', 'STRINGS_H']
if host_machine.system() != 'windows'
  features += ['GCC_THREAD_LOCAL_STORAGE', 'SIGLONGJMP', 'STRSIGNAL']
endif
flags = ['-w']
foreach feature : features
  flags += '-DHAVE_' + feature
endforeach

headers = include_directories('include')
library = static_library('cmocka', 'src/cmocka.c', c_args: flags, include_directories: headers)
cmocka_dep = declare_dependency(link_with: library, include_directories: headers)
