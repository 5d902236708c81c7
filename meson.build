project(
  'hitcalc',
  'c',
  'cpp',
  version: '1.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'cpp_std=c++17', 'warning_level=3', 'buildtype=release', 'b_lto=true'],
)

cc = meson.get_compiler('c')

# Without -ffp-contract=off, a*b+c is fused on some machines and the last bit of a result varies.
add_project_arguments('-D_GNU_SOURCE', '-ffp-contract=off', language: 'c')
add_project_arguments('-fno-math-errno', '-fno-trapping-math', '-fno-plt', language: 'c')

# The rules are many small functions. Inlining more of them than gcc would saves a tenth of a run.
if cc.get_id() == 'gcc' and get_option('b_lto')
  inlining = [
    '--param=max-inline-insns-auto=200',
    '--param=inline-unit-growth=150',
    '--param=large-function-growth=400',
  ]
  add_project_arguments(inlining, language: 'c')
  add_project_link_arguments(inlining, language: ['c', 'cpp'])
endif

platform = host_machine.system() == 'windows' ? 'windows' : 'posix'
resources = []
if platform == 'windows'
  # What the GNU C library has and Windows lacks is declared for every file.
  missing = meson.current_source_dir() / 'src/support/windows/include'
  add_project_arguments('-I' + missing, '-include', 'gnu_library.h', language: 'c')
  add_project_arguments('-D_FILE_OFFSET_BITS=64', '-DPCRE2_STATIC', '-DXML_STATIC', language: 'c')
  # One file with no DLL of ours, and a stack as large as on Linux.
  add_project_link_arguments('-static', '-Wl,--stack,8388608', language: ['c', 'cpp'])
endif

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: ['c', 'cpp'])
endif

type_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wwrite-strings',
  '-Wvla',
  '-Wformat=2',
)

# Each shared library costs a short run more than its calculation, so archives are preferred.
libraries = {}
foreach name, header : {'csv': 'csv.h', 'expat': 'expat.h', 'jansson': 'jansson.h', 'pcre2-8': 'pcre2.h'}
  found = cc.find_library(name, static: true, required: false)
  libraries += {name: found.found() ? found : cc.find_library(name)}
  cc.has_header(header, args: '-DPCRE2_CODE_UNIT_WIDTH=8', required: true)
endforeach
libcsv = libraries['csv']
dependencies = [
  libcsv,
  libraries['jansson'],
  libraries['pcre2-8'],
  libraries['expat'],
  dependency('minizip', include_type: 'system'),
  dependency('zlib'),
  dependency('xlsxwriter', include_type: 'system'),
  cc.find_library('m'),
  dependency('threads'),
  dependency('tomlplusplus', include_type: 'system').partial_dependency(includes: true),
]

subdir('src')

hitcalc = executable(
  'hitcalc',
  main_source,
  resources,
  c_args: type_warnings + ['-DHITCALC_VERSION="@0@"'.format(meson.project_version())],
  link_args: ['-static-libstdc++', '-static-libgcc'],
  dependencies: hitcalc_library,
  install: true,
)

subdir('man')
if meson.can_run_host_binaries()
  subdir('completion')
endif
subdir('bench')
if platform == 'windows'
  subdir('tests/windows')
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif
