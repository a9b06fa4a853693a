sources = files(
  'banners.c',
  'boss_bar.c',
  'caption.c',
  'card.c',
  'clearance.c',
  'fingers.c',
  'hud.c',
  'layout.c',
  'multiplier.c',
  'notices.c',
  'parts.c',
  'prompts.c',
  'shop.c',
  'tips.c',
)
uses = [layers['input'], layers['run'], layers['view']]
