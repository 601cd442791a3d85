# Invented, model-written content with model-labelled causes. The owner of a small guesthouse in China runs it for a year
# with an assistant. The talk is in Chinese; five sessions write their memories in Chinese and two in English.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: guesthouse
actors: [default/owner]
steps:
- at: 2026-03-03 02:10
  do: talk
  session: opening-up
  policy: null
  messages:
  - user: 在吗？头一回用这个，打字慢，你别催我。
  - assistant: 在的，您慢慢说。想让我帮什么忙？
  - user: 我在浙西青箬村开了家民宿，叫半坡听溪，拢共七间房，二一年秋天开的张。之前在杭州给服装厂做了十二年账，做烦了才跑回来。房子不是我的，跟村里一个老伯租的，一签十五年，一年四万二。店里除了我就一个阿姨，铺床做早饭都是她。
  - assistant: 那可够忙的。眼下最头疼的是什么？
  - user: 说不上来，就觉得天天脚不沾地，年底一看也没剩下啥。
  - assistant: 那咱们先把情况捋一捋。几间房都是一样的吗？
  - user: 不一样。一楼两间摆的是两张小床，二楼四间大床，顶上阁楼那间能睡一家四口。二楼有两间推窗就是溪，总是最先被挑走。
  - assistant: 各卖多少钱？
  - user: 楼下二百八，楼上三百六，看得见水的再加六十。最上头那间五百二。
  - assistant: 去年一共卖出去多少间夜，有数吗？
  - user: 等等，我翻下本子。
  - user: 一千零二十二。
  - assistant: 那就是四成的入住率。我建议今年先奔着五成去，别定太高。
  - user: 本来还想说六成呢。行，照你的来。
  - assistant: 以后给您算东西，是直接报个结果，还是把每一步都列出来？
  - user: 后一种，我得自己按一遍计算器才睡得着。还有，别跟我讲什么私域、赋能，上回县里培训听得我脑仁疼。
  - assistant: 明白。您一般什么时候有空？
  - user: 没个准。哎，外头好像有人按喇叭。
  - assistant: 您先去看看，我等着。
  - user: 送快递的，走错门了。说到哪了？对了，那个老伯人不坏，就是只认现钱，每年腊月二十我得取了给他送上门。院里那棵桂花是他爹栽的，一根枝都不许我动。
  - assistant: 记下了。今年就按入住率五成来做打算，下回咱们看看客人都是从哪儿来的。
  - user: 好，我先去收被子，看着要下雨。
  commit:
    memories:
    - path: profile
      because: [0, 2]
      content: |
        # 店主
        - 有十二年会计从业经历，曾任职于杭州的服装企业（截至2026-03-03）
        - 在浙江西部青箬村经营民宿（截至2026-03-03）
        - 初次使用助手，输入速度较慢（截至2026-03-03）
        - 持有中级会计职称（截至2026-03-03）
      causes:
        有十二年会计从业经历，曾任职于杭州的服装企业（截至2026-03-03）: [2]
        在浙江西部青箬村经营民宿（截至2026-03-03）: [2]
        初次使用助手，输入速度较慢（截至2026-03-03）: [0]
        持有中级会计职称（截至2026-03-03）: []
    - path: entities/民宿/半坡听溪
      because: [2, 4, 11, 12, 13, 20]
      content: |
        # 半坡听溪
        - 2026年的入住率目标为50%。
        - 2021年秋开业，共有7间客房。
        - 日常事务繁重，但全年盈余很少。
        - 2025年售出1022间夜。
        - 上一年度入住率约40%。
      causes:
        2026年的入住率目标为50%。: [12, 13, 20]
        2021年秋开业，共有7间客房。: [2]
        日常事务繁重，但全年盈余很少。: [4]
        2025年售出1022间夜。: [11]
        上一年度入住率约40%。: [12]
    - path: entities/民宿/客房
      because: [6, 8]
      content: |
        # 客房与房价
        - 阁楼家庭房每晚520元。
        - 溪景房最受欢迎，共两间。
        - 底层为两间双床房，二层为四间大床房。
        - 双床房每晚280元。
        - 普通大床房360元，溪景房420元。
        - 阁楼最多可住4人。
      causes:
        阁楼家庭房每晚520元。: [8]
        溪景房最受欢迎，共两间。: [6]
        底层为两间双床房，二层为四间大床房。: [6]
        双床房每晚280元。: [8]
        普通大床房360元，溪景房420元。: [8]
        阁楼最多可住4人。: [6]
    - path: entities/人物/房东
      because: [2, 19]
      content: |
        # 房东
        - 禁止修剪其父亲种下的桂花树。
        - 本村老人，房屋租期为15年。
        - 租金须在农历十二月二十以现金当面交付。
        - 年租金42000元。
      causes:
        禁止修剪其父亲种下的桂花树。: [19]
        本村老人，房屋租期为15年。: [2]
        租金须在农历十二月二十以现金当面交付。: [19]
        年租金42000元。: [2]
    - path: entities/人物/阿姨
      because: [2]
      content: |
        # 阿姨
        - 唯一的雇员，负责客房整理和早餐。
      causes:
        唯一的雇员，负责客房整理和早餐。: [2]
    - path: preferences/owner/沟通方式
      because: [14, 15, 16, 17]
      content: |
        - 空闲时间不固定。
        - 反感营销术语，希望用平实的说法。
        - 计算须展示完整过程，便于亲自复核。
      causes:
        空闲时间不固定。: [16, 17]
        反感营销术语，希望用平实的说法。: [15]
        计算须展示完整过程，便于亲自复核。: [14, 15]
- at: 2026-03-24 06:30
  do: talk
  session: booking-channels
  policy: null
  messages:
  - user: 今天一个客人都没有，正好跟你把网上那摊子事说说。
  - assistant: 好啊，难得清静。您现在在哪几个平台上挂着？
  - user: 两个。远行网抽十五个点，单子倒是多，十单里有六单是它的，就是钱要压到下个月十号才给。栖宿抽十个点，人一走第三天就到账，来的多是小年轻。剩下就是老客直接微信找我，我都给打九折。
  - assistant: 两边的房态是怎么同步的？
  - user: 靠我这双手呗。过年就出了事，阁楼同一晚卖给了两家，我自己掏了八百把后到的那家送去镇上酒店。打那以后我手机夜里都不敢静音。
  - assistant: 大过年的碰上这个，真够呛。
  - user: 可不是，别提了。
  - assistant: 可以用个软件自动关房。房小二一年六百八，只管同步；店掌灯一年一千九，还带记账和门锁。您看哪个合适？
  - user: 账我还用得着它记？便宜的那个。
  - assistant: 好。平台那边最近还有别的事吗？
  - user: 远行网的业务员老来电话，说只挂他一家就给我降到十二个点。
  - assistant: 您怎么想？
  - user: 你猜。
  - assistant: 我猜不准，还是您说吧。
  - user: 回绝了，鸡蛋哪能搁一个篮子里。
  - assistant: 那退订呢？我建议提前三天以上全退，三天以内扣头一晚。
  - user: 平时就这么办。过节不行，得提前七天。要是台风封了路，不管哪天都一分不扣，那钱我拿着烫手。
  - assistant: 好。客人留的评价，要不要我帮着回？
  - user: 你会回吗？别一股机器味儿。
  - assistant: 我可以先写两条，您看看像不像。
  - user: 那好评你直接回，两三句就够，不许叫人家“亲”。差评先拿给我看，我气消了再发。
  - assistant: 没问题。还有别的吗？
  - user: 没了，趁有太阳我去睡个午觉。
  commit:
    memories:
    - path: entities/平台/远行网
      because: [2, 10, 14]
      content: |
        # 远行网
        - 曾以12%的佣金换取独家合作，店主未接受。
        - 最大的客源渠道，约占订单的60%。
        - 房款于次月10日结算。
        - 佣金比例为15%。
      causes:
        曾以12%的佣金换取独家合作，店主未接受。: [10, 14]
        最大的客源渠道，约占订单的60%。: [2]
        房款于次月10日结算。: [2]
        佣金比例为15%。: [2]
    - path: entities/平台/栖宿
      because: [2]
      content: |
        # 栖宿
        - 客群以年轻人为主。
        - 佣金10%，退房后第3天结款。
        - 店铺在该平台的评分为4.8。
      causes:
        客群以年轻人为主。: [2]
        佣金10%，退房后第3天结款。: [2]
        店铺在该平台的评分为4.8。: []
    - path: entities/工具/房态软件
      because: [4, 7, 8]
      content: |
        # 房态软件
        - 选用房小二同步各渠道库存，年费680元。
        - 此前靠人工更新，春节曾发生超售，损失800元。
      causes:
        选用房小二同步各渠道库存，年费680元。: [7, 8]
        此前靠人工更新，春节曾发生超售，损失800元。: [4]
    - path: entities/规定/预订与退订
      because: [2, 15, 16]
      content: |
        # 预订与退订
        - 因极端天气道路中断时全额退款。
        - 回头客直接预订可享10%优惠。
        - 平日入住前3天可免费取消，逾期收取首晚房费。
        - 节假日的免费取消期限为入住前一周。
      causes:
        因极端天气道路中断时全额退款。: [16]
        回头客直接预订可享10%优惠。: [2]
        平日入住前3天可免费取消，逾期收取首晚房费。: [15, 16]
        节假日的免费取消期限为入住前一周。: [16]
    - path: preferences/owner/点评回复
      because: [18, 20]
      content: |
        - 负面评价的答复须经本人过目。
        - 不希望答复读起来像自动生成的。
        - 正面评价可由助手自行答复，要简短，不用电商式称呼。
      causes:
        负面评价的答复须经本人过目。: [20]
        不希望答复读起来像自动生成的。: [18]
        正面评价可由助手自行答复，要简短，不用电商式称呼。: [20]
- at: 2026-04-16 12:20
  do: talk
  session: water-and-repairs
  policy: null
  messages:
  - user: 气死我了，刚被客人说了一顿。
  - assistant: 怎么了？先喝口水。
  - user: 洗到一半水凉了。我那台空气能才三百升，住满的时候洗到第五个人就不行了。阁楼更惨，楼下一开龙头，上面就跟滴眼药水似的。
  - assistant: 找人看过没有？
  - user: 镇上的水电师傅下午来过。这人手艺没话说，全屋管子当初都是他排的，就是从来不看微信，只能打电话，上门一趟先收五十。他说要么再并一个五百升的水箱，六千八；要么每间各装一台电的，加起来九千出头。
  - assistant: 各装一台的话，七台一起烧要十四千瓦，您的进线多半吃不消。
  - user: 那还说啥，头一个呗。
  - assistant: 阁楼的问题加水箱解决不了，得另装个增压泵，四百块上下。
  - user: 装。反正虱子多了不痒。
  - assistant: 打算什么时候动工？
  - user: 我看看日历啊。
  - user: 五月十一、十二，那两天不接客。
  - assistant: 好。店里用的是自来水吗？
  - user: 山上引下来的泉水，不要钱，可一下大雨就黄半天。滤芯我两个月换一回。村里的自来水也通着，阀门在柴房门背后，实在不行才开。
  - assistant: 趁师傅来，还有什么要一块儿弄的？
  - user: 我想想……好像有个什么事来着。
  - assistant: 不急。门窗、屋顶、电灯？
  - user: 对，屋顶！北边那个角一到梅雨就洇，正对着二〇三的衣柜。不过这个不归我掏钱，合同上写了瓦和梁是房东的事。还有，我怕高，梯子上到第三格腿就软，你可别叫我自己上去看。
  - assistant: 不会的。今晚那位客人安抚好了吗？
  - user: 还在楼上吹头发呢，等会儿我再去赔个不是。
  - assistant: 那您先忙。五月十一、十二两天停业施工，我记着了。
  - user: 嗯，回头说。
  commit:
    memories:
    - path: entities/equipment/hot_water
      because: [2, 4, 5, 6, 7, 8, 11, 20]
      content: |
        # Hot water system
        - Installation is set for 11-12 May 2026, with the guesthouse closed.
        - The 300 L heat pump heater cannot keep up at full occupancy.
        - An additional 500 L tank was chosen, quoted at 6,800 yuan.
        - A booster pump costing about 400 yuan will be fitted for the loft.
        - Per-room electric heaters would draw 14 kW and probably overload the supply.
        - Top-floor pressure collapses when taps are running below.
      causes:
        Installation is set for 11-12 May 2026, with the guesthouse closed.: [11, 20]
        The 300 L heat pump heater cannot keep up at full occupancy.: [2]
        An additional 500 L tank was chosen, quoted at 6,800 yuan.: [4, 6]
        A booster pump costing about 400 yuan will be fitted for the loft.: [7, 8]
        Per-room electric heaters would draw 14 kW and probably overload the supply.: [5]
        Top-floor pressure collapses when taps are running below.: [2]
    - path: entities/person/plumber
      because: [4]
      content: |
        # Plumber
        - Charges a 50 yuan call-out fee.
        - Skilled tradesman from the town who laid the building's original pipework.
        - Reachable only by phone; ignores WeChat.
        - Guarantees his work for one year.
      causes:
        Charges a 50 yuan call-out fee.: [4]
        Skilled tradesman from the town who laid the building's original pipework.: [4]
        Reachable only by phone; ignores WeChat.: [4]
        Guarantees his work for one year.: []
    - path: entities/facility/water_supply
      because: [13]
      content: |
        # Water supply
        - Village mains serve as a backup, with the valve in the woodshed.
        - Fed by a free mountain spring that turns muddy after heavy rain.
        - Filter cartridges are replaced every two months.
      causes:
        Village mains serve as a backup, with the valve in the woodshed.: [13]
        Fed by a free mountain spring that turns muddy after heavy rain.: [13]
        Filter cartridges are replaced every two months.: [13]
    - path: entities/facility/roof
      because: [17]
      content: |
        # Roof
        - Structural and tile repairs are the landlord's responsibility under the lease.
        - The north corner leaks above room 203 in the rainy season.
      causes:
        Structural and tile repairs are the landlord's responsibility under the lease.: [17]
        The north corner leaks above room 203 in the rainy season.: [17]
    - path: preferences/owner/maintenance_tasks
      because: [17]
      content: |
        - Afraid of heights and should not be asked to do ladder work.
      causes:
        Afraid of heights and should not be asked to do ladder work.: [17]
- at: 2026-05-21 07:00
  do: talk
  session: breakfast-and-staff
  policy: null
  messages:
  - user: 村口的枇杷熟了，甜得很，可惜你吃不着。
  - assistant: 听着就馋。今天想聊点什么？
  - user: 阿姨早上跟我磨叽了半天，我才听出来是想加钱。她现在一个月三千二，六点半来，下午三点必须走，要去接孙子。人是真好，就是不认字，我留条子没用，得发语音。她烙的梅干菜饼，客人走了还惦记。
  - assistant: 您想留她吗？
  - user: 这还用问。
  - assistant: 两个办法：每月直接加四百；或者底薪不动，每收拾一间退房另给八块。
  - user: 第二个好，忙的时候多拿，她心里也平衡。下个月起算。
  - assistant: 好。早饭这块顺便也理一理？
  - user: 理吧，你问。
  - assistant: 现在是怎么个供应法？
  - user: 算在房钱里，七点半到九点，粥、蛋、饼、两样小菜，摊下来一个人十一块。鸡蛋是隔壁婶子家的，一块五一个，逢周一送过来，月底一起算。她家那只公鸡四点多就叫，我每个床头都放了耳塞。
  - assistant: 有客人想吃西式的吗？
  - user: 偶尔有人问，问完也就喝粥去了。
  - assistant: 那晚饭做不做？
  - user: 不做，我那张证只批了早餐。要吃的我都领到桥头饭店去，走路五分钟，报我店名给打八八折，我不拿回扣。就是他家周二不开门。
  - assistant: 周二的客人可得提前打个招呼。
  - user: 哎我刚才说错了，鸡蛋开春涨了，一块八。
  - assistant: 改过来了。另外，做早饭的人健康证得一年一检，阿姨那张什么时候到期？
  - user: 这我还真得去墙上瞅一眼。
  - assistant: 去吧，不急。
  - user: 七月九号。到时候我开车带她去，她一坐班车就吐。我自己胃也不争气，医生不让沾茶和咖啡了，守着满山茶叶只能喝白水。
  - assistant: 那真是可惜了，您也多保重。
  - user: 没事，死不了。我再去摘两斤枇杷。
  - assistant: 去吧，当心脚下。
  commit:
    memories:
    - path: entities/人物/阿姨
      because: [2, 3, 4, 5, 6, 20]
      content: |
        # 阿姨
        - 唯一的雇员，负责客房整理和早餐。
        - 健康证有效期至2026-07-09。
        - 没有阅读能力，交代事情要用语音消息。
        - 店主希望继续留用。
        - 月薪3200元。
        - 自6月起按退房清扫计件，每间补贴8元。
        - 工作时间为6:30至15:00，之后要照看孙辈。
        - 乘公共汽车会晕车。
      causes:
        健康证有效期至2026-07-09。: [20]
        没有阅读能力，交代事情要用语音消息。: [2]
        店主希望继续留用。: [3, 4]
        月薪3200元。: [2]
        自6月起按退房清扫计件，每间补贴8元。: [5, 6]
        工作时间为6:30至15:00，之后要照看孙辈。: [2]
        乘公共汽车会晕车。: [20]
    - path: entities/服务/餐饮
      because: [2, 10, 11, 12, 14, 17]
      content: |
        # 餐饮
        - 受许可范围限制，不提供晚餐。
        - 梅干菜饼深受住客喜爱。
        - 住客对西式早点的需求很少。
        - 早餐人均成本约11元。
        - 房费含早，供应时段为7:30至9:00。
        - 备餐人员须每年体检。
      causes:
        受许可范围限制，不提供晚餐。: [14]
        梅干菜饼深受住客喜爱。: [2]
        住客对西式早点的需求很少。: [11, 12]
        早餐人均成本约11元。: [10]
        房费含早，供应时段为7:30至9:00。: [10]
        备餐人员须每年体检。: [17]
    - path: entities/人物/邻居
      because: [10, 16]
      content: |
        # 邻居
        - 所养家禽凌晨打鸣，客房因此备有耳塞。
        - 鸡蛋现价为每枚1.8元。
        - 每周一为民宿供应鸡蛋，按月结账。
      causes:
        所养家禽凌晨打鸣，客房因此备有耳塞。: [10]
        鸡蛋现价为每枚1.8元。: [16]
        每周一为民宿供应鸡蛋，按月结账。: [10]
    - path: entities/商家/桥头饭店
      because: [14]
      content: |
        # 桥头饭店
        - 每周二歇业。
        - 推荐给住客的晚餐去处，步行约5分钟。
        - 住客可享12%的优惠，店主不从中提成。
      causes:
        每周二歇业。: [14]
        推荐给住客的晚餐去处，步行约5分钟。: [14]
        住客可享12%的优惠，店主不从中提成。: [14]
    - path: profile
      because: [20]
      content: |
        # 店主
        - 有十二年会计从业经历，曾任职于杭州的服装企业（截至2026-03-03）
        - 在浙江西部青箬村经营民宿（截至2026-03-03）
        - 初次使用助手，输入速度较慢（截至2026-03-03）
        - 持有中级会计职称（截至2026-03-03）
        - 因胃病遵医嘱忌含咖啡因的饮品（截至2026-05-21）
      causes:
        因胃病遵医嘱忌含咖啡因的饮品（截至2026-05-21）: [20]
- at: 2026-07-02 13:15
  do: talk
  session: summer-rules
  policy: null
  messages:
  - user: 热死了，知了吵得我头都大。
  - assistant: 山里也这么热啊。今天店里怎么样？
  - user: 刚送走一拨，一言难尽。
  - assistant: 说来听听？
  - user: 六个小伙子，在院里唱歌唱到一点，隔壁婶子披着衣服就来拍门，她老伴心脏不好，经不起吵。带来的大狗还把二〇一的床垫尿了，换一张一千六。最吓人的是有一个在阁楼里抽烟，我这楼板楼梯可全是木头的。
  - assistant: 这得立几条规矩了。院子晚上十点以后不许出声，屋里抽烟收五百清洁费，您看行吗？
  - user: 十点半吧，夏天吃完饭都九点了。五百那条照写。
  - assistant: 宠物呢，干脆不接？
  - user: 那不行，我自己还养着只瘸腿的橘猫呢。二十斤以下的可以来，只许住楼下，一晚多收五十。
  - assistant: 好。要不要收押金？
  - user: 别家都怎么弄的？
  - assistant: 有收的也有不收的，看各家习惯。
  - user: 那算了，一进门就伸手，跟防贼似的。
  - assistant: 行。暑假的价钱动不动？
  - user: 七八两个月每间都往上加一百，周五周六不卖单晚。阁楼从今往后都是五百八，不分淡旺，也不再另加。老客那个折扣我也改了，九五，九折实在吃不消。
  - assistant: 这些我写成一张告示，您想要什么样的？
  - user: 字大点，别满纸“禁止”“严禁”的，人家是来玩的。也别加那些小表情。
  - assistant: 好，我先写一版。
  - user: 不着急，明天给我也行。
  - assistant: 还有一件事：夏天上游下雨，溪水半小时就可能涨起来，哪怕店门口是晴天。建议一有暴雨预警，就把下溪的那道小门锁上。
  - user: 这个要紧，就这么办。
  - assistant: 那我连同院子十点半以后保持安静那条，一起写进去。
  - user: 成。冰箱里还有半个西瓜，我去解决了。
  commit:
    memories:
    - path: entities/规定/住客须知
      because: [5, 6, 8, 9, 12, 19, 20, 21]
      content: |
        # 住客须知
        - 不收取押金。
        - 发布暴雨预警时关闭通往溪边的门。
        - 庭院自22:30起为安静时段。
        - 接待10公斤以内的宠物，仅限一层，每晚加收50元。
        - 室内吸烟须支付500元。
        - 退房时间为中午12点。
      causes:
        不收取押金。: [9, 12]
        发布暴雨预警时关闭通往溪边的门。: [19, 20]
        庭院自22:30起为安静时段。: [5, 6, 21]
        接待10公斤以内的宠物，仅限一层，每晚加收50元。: [8]
        室内吸烟须支付500元。: [5, 6]
        退房时间为中午12点。: []
    - path: entities/民宿/客房
      because: [4, 14]
      content: |
        # 客房与房价
        - 溪景房最受欢迎，共两间。
        - 底层为两间双床房，二层为四间大床房。
        - 双床房每晚280元。
        - 普通大床房360元，溪景房420元。
        - 阁楼最多可住4人。
        - 阁楼家庭房全年统一为每晚580元。
        - 201房的床垫被住客的宠物损坏，更换需1600元。
        - 暑期除阁楼外各房型上调100元。
      causes:
        阁楼家庭房全年统一为每晚580元。: [14]
        201房的床垫被住客的宠物损坏，更换需1600元。: [4]
        暑期除阁楼外各房型上调100元。: [14]
    - path: entities/规定/预订与退订
      because: [14]
      content: |
        # 预订与退订
        - 因极端天气道路中断时全额退款。
        - 平日入住前3天可免费取消，逾期收取首晚房费。
        - 节假日的免费取消期限为入住前一周。
        - 回头客直接预订可享5%优惠。
        - 暑期周末须至少连住两晚。
      causes:
        回头客直接预订可享5%优惠。: [14]
        暑期周末须至少连住两晚。: [14]
    - path: entities/民宿/半坡听溪
      because: [4, 19]
      content: |
        # 半坡听溪
        - 2026年的入住率目标为50%。
        - 2021年秋开业，共有7间客房。
        - 日常事务繁重，但全年盈余很少。
        - 2025年售出1022间夜。
        - 上一年度入住率约40%。
        - 门前溪流夏季可能因上游降雨在30分钟内上涨。
        - 建筑内部为木结构。
      causes:
        门前溪流夏季可能因上游降雨在30分钟内上涨。: [19]
        建筑内部为木结构。: [4]
    - path: entities/人物/邻居
      because: [4]
      content: |
        # 邻居
        - 所养家禽凌晨打鸣，客房因此备有耳塞。
        - 鸡蛋现价为每枚1.8元。
        - 每周一为民宿供应鸡蛋，按月结账。
        - 丈夫患有心脏病，曾因深夜噪声上门投诉。
      causes:
        丈夫患有心脏病，曾因深夜噪声上门投诉。: [4]
    - path: profile
      because: [8]
      content: |
        # 店主
        - 有十二年会计从业经历，曾任职于杭州的服装企业（截至2026-03-03）
        - 在浙江西部青箬村经营民宿（截至2026-03-03）
        - 初次使用助手，输入速度较慢（截至2026-03-03）
        - 持有中级会计职称（截至2026-03-03）
        - 因胃病遵医嘱忌含咖啡因的饮品（截至2026-05-21）
        - 养有一只腿部残疾的猫（截至2026-07-02）
      causes:
        养有一只腿部残疾的猫（截至2026-07-02）: [8]
    - path: preferences/owner/沟通方式
      because: [16]
      content: |
        - 空闲时间不固定。
        - 反感营销术语，希望用平实的说法。
        - 计算须展示完整过程，便于亲自复核。
        - 面向客人的告示应语气委婉、字号醒目，不带表情符号。
      causes:
        面向客人的告示应语气委婉、字号醒目，不带表情符号。: [16]
- at: 2026-09-08 08:40
  do: talk
  session: inspection-and-group
  policy: null
  messages:
  - user: 今天来了两拨人，我嗓子都说哑了。
  - assistant: 辛苦了。一拨一拨说，先说哪个？
  - user: 先说穿制服的。镇上消防来查，四个灭火器过期了，阁楼少一根逃生绳，电瓶车也不许再停楼梯底下充电，二十二号回来复查。他们抬头还夸屋顶弄得不错，那是，房东八月里把北边的瓦全翻了，再没漏过。
  - assistant: 东西都不难买。电瓶车打算挪到哪儿？
  - user: 柴房外头，叫水电师傅拉个插座。他现在跑一趟要八十了。不过他装的那个水箱是真顶用，一个暑假没人喊过水凉，最后结账七千三，比说好的多了点。
  - assistant: 那就好。另一拨呢？
  - user: 你等我含片润喉糖。
  - assistant: 好，慢慢来。
  - user: 苏州一个画室，叫拾光，想十月十九号带学生来写生，住五晚，整栋都要。十二个学生两个老师。领队的老师对花生过敏，说沾一点就得上医院。
  - assistant: 他们出什么价？
  - user: 张口就是一晚一千八。你说这像话吗？
  - assistant: 那几天是平日，本来也住不满。我建议还到两千二，先收三成定金。
  - user: 我问问，他们车还没走远。
  - assistant: 好，等您消息。
  - user: 答应了，两条都答应。就是要开专票，我只开得了普票，得去税务所代开。
  - assistant: 他们怎么过来？
  - user: 包的大巴。村口那座石桥只让过五吨，得停在桥外头，行李我拿三轮去驮。
  - assistant: 画画的话，最好在院里单放两个桶洗笔，颜料水进了化粪池会把菌杀死。
  - user: 还有这讲究？那就放。
  - assistant: 还有什么不放心的吗？
  - user: 就怕到时候天天下雨，他们没处去。
  - assistant: 现在还看不出来，临近了再说。您今天少说点话吧。
  - user: 嗯，闭嘴了。
  commit:
    memories:
    - path: entities/event/fire_inspection
      because: [2, 4]
      content: |
        # Fire inspection
        - Follow-up visit is due on 2026-09-22.
        - E-bike charging must move from under the stairs to outside the woodshed.
        - Four extinguishers were out of date.
        - The loft lacks an escape rope.
      causes:
        Follow-up visit is due on 2026-09-22.: [2]
        E-bike charging must move from under the stairs to outside the woodshed.: [2, 4]
        Four extinguishers were out of date.: [2]
        The loft lacks an escape rope.: [2]
    - path: entities/booking/art_studio
      because: [8, 10, 11, 14, 16, 17, 18, 20]
      content: |
        # Shiguang studio booking
        - Agreed rate is 2,200 yuan per night with a 30% deposit.
        - The stay falls on weekdays, when demand is low.
        - The group leader has a severe peanut allergy.
        - A Suzhou art school takes the whole house for five nights from 19 October.
        - Brushes will be rinsed in separate buckets to protect the septic tank.
        - The studio first offered 1,800 yuan a night.
        - Party of 14, including two teachers.
        - Needs a special VAT invoice, which the tax office has to issue.
        - Their coach cannot cross the village bridge, which has a 5-tonne limit.
        - The owner worries that wet weather would leave the students nowhere to go.
        - The balance is payable at check-out.
      causes:
        Agreed rate is 2,200 yuan per night with a 30% deposit.: [11, 14]
        The stay falls on weekdays, when demand is low.: [11]
        The group leader has a severe peanut allergy.: [8]
        A Suzhou art school takes the whole house for five nights from 19 October.: [8]
        Brushes will be rinsed in separate buckets to protect the septic tank.: [17, 18]
        The studio first offered 1,800 yuan a night.: [10]
        Party of 14, including two teachers.: [8]
        Needs a special VAT invoice, which the tax office has to issue.: [14]
        Their coach cannot cross the village bridge, which has a 5-tonne limit.: [16]
        The owner worries that wet weather would leave the students nowhere to go.: [20]
        The balance is payable at check-out.: []
    - path: entities/facility/roof
      because: [2]
      content: |
        # Roof
        - Structural and tile repairs are the landlord's responsibility under the lease.
        - The north side was retiled in August and no longer leaks.
      causes:
        The north side was retiled in August and no longer leaks.: [2]
    - path: entities/person/plumber
      because: [4]
      content: |
        # Plumber
        - Skilled tradesman from the town who laid the building's original pipework.
        - Reachable only by phone; ignores WeChat.
        - Guarantees his work for one year.
        - Charges an 80 yuan call-out fee.
      causes:
        Charges an 80 yuan call-out fee.: [4]
    - path: entities/equipment/hot_water
      because: [4]
      content: |
        # Hot water system
        - A booster pump costing about 400 yuan will be fitted for the loft.
        - Per-room electric heaters would draw 14 kW and probably overload the supply.
        - Top-floor pressure collapses when taps are running below.
        - The added tank ended up costing 7,300 yuan.
        - No guest complained of cold showers over the summer.
      causes:
        The added tank ended up costing 7,300 yuan.: [4]
        No guest complained of cold showers over the summer.: [4]
- at: 2026-11-26 11:50
  do: talk
  session: winter-plans
  policy: null
  messages:
  - user: 天一冷村里连狗都不叫了。我烤着火呢，聊会儿？
  - assistant: 好啊。想聊闲的还是聊正事？
  - user: 正事吧。我把今年的本子拢了一遍，你给看看。
  - assistant: 看完了。到十月底入住率是百分之五十三；最贵的一项杂费是床单被套外洗，十个月花了一万九。
  - user: 哟，还真让你说着了。
  - assistant: 是您自己忙出来的。冬天有什么打算？
  - user: 一月四号关门，关到月底，开着也是给供电局打工。我正好去成都看闺女，她在那边读研，学的兽医。阿姨那个月照发一半，隔天过来喂猫、开窗。老伯的租钱我走之前就给他，他说往后打卡上也行，他儿子给办了张卡。
  - assistant: 去那么久，行李可得早点收拾。
  - user: 早着呢，我都是头天晚上才收。
  - assistant: 走之前记得把室外的水管放空，不然一上冻会裂。
  - user: 记着了。还有啥？
  - assistant: 洗床单那笔，您想继续送出去，还是买机器自己洗？
  - user: 照旧吧，自己洗阿姨非跑了不可。不过得换一家，现在这家丢了我三回枕套。县城的白鹭洗涤一套九块，周一周四上门来收，等我回来就用他们。
  - assistant: 好。平台那边有变化吗？
  - user: 栖宿下个月起也涨了，十二个点。远行网还是老样子，不过现在只占我四成了，回头的人多了。
  - assistant: 明年有什么想添的？
  - user: 想法倒是有一个，说了你别笑。
  - assistant: 不笑，您说。
  - user: 想把后院的猪圈改成喝茶的地方，顶多花三万，一分钱也不跟银行借，我这辈子最怕欠人的。老伯已经点头了，条件是那圈石头墙得留着。房间我是不会再加了，再多就记不住客人的脸了。
  - assistant: 这主意挺好，哪里好笑了。要不要现在列个单子？
  - user: 改天吧，红薯烤好了。
  - assistant: 那快趁热吃。
  commit:
    memories:
    - path: entities/民宿/半坡听溪
      because: [3, 6, 9, 10]
      content: |
        # 半坡听溪
        - 2026年的入住率目标为50%。
        - 2021年秋开业，共有7间客房。
        - 日常事务繁重，但全年盈余很少。
        - 2025年售出1022间夜。
        - 上一年度入住率约40%。
        - 门前溪流夏季可能因上游降雨在30分钟内上涨。
        - 建筑内部为木结构。
        - 停业前须排空户外管道以防冻裂。
        - 2026年前十个月入住率达53%。
        - 计划于2027年1月4日至31日歇业。
      causes:
        停业前须排空户外管道以防冻裂。: [9, 10]
        2026年前十个月入住率达53%。: [3]
        计划于2027年1月4日至31日歇业。: [6]
    - path: entities/服务/布草洗涤
      because: [3, 11, 12]
      content: |
        # 布草洗涤
        - 将改用白鹭洗涤，每套9元，每周取件两次。
        - 新供应商位于县城，冬歇结束后启用。
        - 是最大的杂项开支，1至10月共19000元。
        - 原供应商多次遗失物品。
        - 决定维持外包，不自购设备。
      causes:
        将改用白鹭洗涤，每套9元，每周取件两次。: [12]
        新供应商位于县城，冬歇结束后启用。: [12]
        是最大的杂项开支，1至10月共19000元。: [3]
        原供应商多次遗失物品。: [12]
        决定维持外包，不自购设备。: [11, 12]
    - path: entities/项目/茶室
      because: [18]
      content: |
        # 茶室
        - 房东同意改造，前提是保留原有石墙。
        - 拟由后院旧畜栏改建，预算上限30000元。
        - 预计在清明前完工。
      causes:
        房东同意改造，前提是保留原有石墙。: [18]
        拟由后院旧畜栏改建，预算上限30000元。: [18]
        预计在清明前完工。: []
    - path: entities/人物/女儿
      because: [6]
      content: |
        # 女儿
        - 在成都攻读动物医学研究生。
        - 店主将在冬歇期间前去探望。
      causes:
        在成都攻读动物医学研究生。: [6]
        店主将在冬歇期间前去探望。: [6]
    - path: entities/人物/房东
      because: [6]
      content: |
        # 房东
        - 禁止修剪其父亲种下的桂花树。
        - 本村老人，房屋租期为15年。
        - 年租金42000元。
        - 租金现在也可通过银行转账支付。
      causes:
        租金现在也可通过银行转账支付。: [6]
    - path: entities/人物/阿姨
      because: [6]
      content: |
        # 阿姨
        - 唯一的雇员，负责客房整理和早餐。
        - 健康证有效期至2026-07-09。
        - 没有阅读能力，交代事情要用语音消息。
        - 店主希望继续留用。
        - 月薪3200元。
        - 自6月起按退房清扫计件，每间补贴8元。
        - 工作时间为6:30至15:00，之后要照看孙辈。
        - 乘公共汽车会晕车。
        - 冬歇期间领半薪，每两天到店照料宠物并通风。
      causes:
        冬歇期间领半薪，每两天到店照料宠物并通风。: [6]
    - path: entities/平台/栖宿
      because: [14]
      content: |
        # 栖宿
        - 客群以年轻人为主。
        - 店铺在该平台的评分为4.8。
        - 佣金自12月起为12%，退房后第3天结款。
      causes:
        佣金自12月起为12%，退房后第3天结款。: [14]
    - path: entities/平台/远行网
      because: [14]
      content: |
        # 远行网
        - 曾以12%的佣金换取独家合作，店主未接受。
        - 房款于次月10日结算。
        - 佣金比例为15%。
        - 订单占比已降至约40%。
      causes:
        订单占比已降至约40%。: [14]
    - path: preferences/owner/出行习惯
      because: [8]
      content: |
        - 习惯在出发前一晚才整理行装。
      causes:
        习惯在出发前一晚才整理行装。: [8]
    - path: preferences/owner/经营原则
      because: [18]
      content: |
        - 希望保持小规模，无意扩充客房。
        - 不愿负债经营，只用自有资金。
      causes:
        希望保持小规模，无意扩充客房。: [18]
        不愿负债经营，只用自有资金。: [18]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
