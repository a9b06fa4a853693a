# tools/fuzz names the harnesses, and sets the compiler and the sanitizers.
foreach name : get_option('fuzz')
  executable(name, 'fuzz_' + name + '.c', dependencies: all_layers, link_args: '-fsanitize=fuzzer')
endforeach
