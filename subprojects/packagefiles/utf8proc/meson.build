project('utf8proc', 'c', version: '2.8.0', license: 'MIT', default_options: ['c_std=c99', 'warning_level=0', 'werror=false'])

library = static_library('utf8proc', 'utf8proc.c', c_args: ['-DUTF8PROC_STATIC', '-w'])
utf8proc_dep = declare_dependency(link_with: library, compile_args: '-DUTF8PROC_STATIC', include_directories: '.')
