project('chipmunk', 'c', version: '7.0.3', license: 'MIT', default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

# All but cpHastySpace.c, which needs threads.
sources = files(
  'src/chipmunk.c',
  'src/cpArbiter.c',
  'src/cpArray.c',
  'src/cpBBTree.c',
  'src/cpBody.c',
  'src/cpCollision.c',
  'src/cpConstraint.c',
  'src/cpDampedRotarySpring.c',
  'src/cpDampedSpring.c',
  'src/cpGearJoint.c',
  'src/cpGrooveJoint.c',
  'src/cpHashSet.c',
  'src/cpMarch.c',
  'src/cpPinJoint.c',
  'src/cpPivotJoint.c',
  'src/cpPolyShape.c',
  'src/cpPolyline.c',
  'src/cpRatchetJoint.c',
  'src/cpRobust.c',
  'src/cpRotaryLimitJoint.c',
  'src/cpShape.c',
  'src/cpSimpleMotor.c',
  'src/cpSlideJoint.c',
  'src/cpSpace.c',
  'src/cpSpaceComponent.c',
  'src/cpSpaceDebug.c',
  'src/cpSpaceHash.c',
  'src/cpSpaceQuery.c',
  'src/cpSpaceStep.c',
  'src/cpSpatialIndex.c',
  'src/cpSweep1D.c',
)
headers = include_directories('include')
libm = meson.get_compiler('c').find_library('m', required: false)

# Upstream builds with -ffast-math. We leave it out, so that results do not depend on the compiler.
library = static_library(
  'chipmunk',
  sources,
  c_args: ['-DNDEBUG', '-DCP_USE_CGTYPES=0', '-ffp-contract=off', '-w'],
  include_directories: headers,
  dependencies: libm,
)
chipmunk_dep = declare_dependency(
  link_with: library,
  compile_args: '-DCP_USE_CGTYPES=0',
  include_directories: headers,
  dependencies: libm,
)
