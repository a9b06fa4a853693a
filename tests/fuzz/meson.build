# tools/fuzz names the harnesses, and sets the compiler and the sanitizers.
foreach name : get_option('fuzz')
  readers = [layers['input'], layers['link'], layers['mission'], layers['view']]
  executable(name, 'fuzz_' + name + '.c', dependencies: readers, link_args: '-fsanitize=fuzzer')
endforeach
