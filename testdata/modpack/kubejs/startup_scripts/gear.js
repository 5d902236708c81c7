ItemEvents.modification(event => {
  event.modify('mymod:bronze_helmet', item => { item.armorProtection = 4; item.armorToughness = 1.5 })
  for (const id of ['iron_axe', 'stone_axe']) {
    event.modify(id, item => { item.attackDamage = 5 })
  }
})
