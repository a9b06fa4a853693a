# The tests of storage, which test_wine.py runs. `ninja storage_tests` builds them.
programs = []
foreach source : ['../store/test_bests.c', '../store/test_notes.c', '../store/test_purse.c', '../store/test_store.c', 'test_disk.c']
  programs += executable(fs.stem(source), source, dependencies: support, build_by_default: false)
endforeach
alias_target('storage_tests', programs)
