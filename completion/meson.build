completions = {
  'bash': ['hitcalc', 'bash-completion/completions'],
  'zsh': ['_hitcalc', 'zsh/site-functions'],
  'fish': ['hitcalc.fish', 'fish/vendor_completions.d'],
}

foreach shell, destination : completions
  custom_target(
    shell + '-completion',
    command: [hitcalc, 'completion', shell],
    capture: true,
    output: destination[0],
    install: true,
    install_dir: get_option('datadir') / destination[1],
    install_mode: 'rw-r--r--',
  )
endforeach
