executable('bare-parse', 'bare_parse.c', dependencies: libcsv, build_by_default: false)
