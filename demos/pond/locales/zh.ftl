play = 开始
resume = 继续
again = 再来
pause = 暂停
home = 首页
medals = 奖牌
other-language = English
mute = 关闭声音
unmute = 开启声音

best = 最高分 { $score }
play-by-touch =
    点击水中的金币，
    小心别让舌头碰到黄蜂!
play-by-mouse = { play-by-touch }

faster = 加速!
stung = 好疼!
out-of-time = 时间到!
new-best = 新纪录!

paused = 暂停
touches =
    点击金币，
    青蛙吐舌头。
keys =
    方向键选金币，
    空格键吐舌头。
focus-lost = 焦点已离开。
picture-lost = 画面已中断。

won = 已得到
not-won = 未得到
frogspawn = 蛙卵
tadpole = 蝌蚪
froglet = 小青蛙
hopper = 跳跳蛙
tree-frog = 树蛙
bullfrog = 牛蛙
gold-toad = 金蛙
prince = 青蛙王子
pond-king = 池中之王
