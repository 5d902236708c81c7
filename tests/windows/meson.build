# Small Windows programs that the tests run beside hitcalc.exe.
foreach name : ['console', 'hold', 'relay']
  executable(
    name,
    name + '.c',
    c_args: type_warnings,
    dependencies: cc.find_library('ws2_32'),
    build_by_default: false,
  )
endforeach
