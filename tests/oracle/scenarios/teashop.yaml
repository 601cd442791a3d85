# Invented, model-written content with model-labelled causes. The owner of a small online tea shop in China works
# through a year with an assistant. The talk is in Chinese; the memories are in Chinese, except in sessions 3 and 6 (English).
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: teashop
actors: [default/owner]
steps:
- at: 2026-01-12 02:10
  do: talk
  session: shop-basics
  policy: null
  messages:
  - user: 在吗？头一回用，不知道该从哪儿说起。
  - assistant: 在的。想到哪儿说到哪儿就行，我来理。
  - user: 我在淘宝上卖茶，店叫半坡茶事，二一年开的。之前在银行柜台坐了八年，实在坐不住了。人在福州，货全堆在仓山租的一个车库里，一个月一千八。没请人，就我妹每个礼拜六过来帮着打包。
  - assistant: 八年柜员改行卖茶，跨度不小。生意怎么样？
  - user: 等一下，水开了。
  - assistant: 不急，您先泡上。
  - user: 好了。去年流水六十二万，听着还行吧，落到自己兜里也就十一万。十块钱里有六块是白茶卖出来的，剩下的是岩茶和茉莉花。普洱谁问我都不进，不懂的东西不碰。
  - assistant: 今年最想解决哪件事：拉新客，让买过的人再来，还是压成本？
  - user: 中间那个。现在一百个人里回头的才十八个，年底能有三十个我就烧高香了。
  - assistant: 您觉得他们为什么不回来？
  - user: 我要知道还用问你啊，哈哈。
  - assistant: 也是。可以试试每单塞两泡别的茶，一泡五克，让人家尝到没买过的。
  - user: 这个行，明天就开始塞。
  - assistant: 快递现在怎么走？
  - user: 平时走丰禾，三公斤以内四块五，小哥下午五点来收。客人买够九十九我出运费，新疆西藏不算。对了，车库一到回南天墙上能淌水，前年霉了我四十斤茶，现在想起来还肉疼。
  - assistant: 四十斤茶就这么潮坏了，听着都心疼。我能帮上的大概是算账、写文案、排计划这几样，您看着使唤。
  - user: 你写的东西不会跟别家一个味儿吧？
  - assistant: 那得看您怎么要求了，有什么忌讳吗？
  - user: 别管人叫“亲”，我起鸡皮疙瘩。什么降三高、刮油，一个字都不许有，我为这个被罚过两千。还有跟我报价钱一律按斤说，你说公斤我还得在脑子里除一遍。
  - assistant: 都记住了，往后报价都折成斤。还有别的要交代吗？
  - user: 账每个月五号给我看一回就行，天天看我心慌。楼上又在装修，电钻吵得我脑仁疼。
  - assistant: 那今天先到这儿。这一年就盯着复购做，往三成上奔。
  - user: 嗯，回头聊。
  commit:
    memories:
    - path: profile
      because: [2, 3]
      content: |
        # 店主
        - 常住福州（截至 2026-01-12）
        - 自 2021 年起经营淘宝茶叶店“半坡茶事”（截至 2026-01-12）
        - 创业前有八年银行柜员经历（截至 2026-01-12）
        - 持有中级评茶员证书（截至 2026-01-12）
      causes:
        常住福州（截至 2026-01-12）: [2]
        自 2021 年起经营淘宝茶叶店“半坡茶事”（截至 2026-01-12）: [2]
        创业前有八年银行柜员经历（截至 2026-01-12）: [2, 3]
        持有中级评茶员证书（截至 2026-01-12）: []
    - path: entities/shop/半坡茶事
      because: [6, 7, 8, 11, 12, 14, 18, 21]
      content: |
        # 半坡茶事
        - 年度首要目标是把复购率从 18% 提升至 30%。
        - 订单满 99 元包邮，新疆、西藏除外。
        - 2025 年销售额 62 万元，净利润约 11 万元。
        - 每个包裹附赠两份其他品种的 5 克试饮装。
        - 白茶约占营收的 60%，另售岩茶与茉莉花茶。
        - 曾因宣传保健功效受到 2000 元处罚。
        - 因不熟悉该品类，不经营普洱。
      causes:
        年度首要目标是把复购率从 18% 提升至 30%。: [7, 8, 21]
        订单满 99 元包邮，新疆、西藏除外。: [14]
        2025 年销售额 62 万元，净利润约 11 万元。: [6]
        每个包裹附赠两份其他品种的 5 克试饮装。: [11, 12]
        白茶约占营收的 60%，另售岩茶与茉莉花茶。: [6]
        曾因宣传保健功效受到 2000 元处罚。: [18]
        因不熟悉该品类，不经营普洱。: [6]
    - path: entities/place/仓库
      because: [2, 14, 15]
      content: |
        # 仓库
        - 春季返潮严重，2024 年有 40 斤存货因此报废。
        - 由仓山的一间车库充当，月租 1800 元。
      causes:
        春季返潮严重，2024 年有 40 斤存货因此报废。: [14, 15]
        由仓山的一间车库充当，月租 1800 元。: [2]
    - path: entities/person/妹妹
      because: [2]
      content: |
        # 妹妹
        - 店里唯一的帮手，每周六协助包装。
      causes:
        店里唯一的帮手，每周六协助包装。: [2]
    - path: entities/organization/丰禾快递
      because: [14]
      content: |
        # 丰禾快递
        - 每日 17:00 上门揽件。
        - 日常合作的承运商，3 公斤内每票 4.5 元。
      causes:
        每日 17:00 上门揽件。: [14]
        日常合作的承运商，3 公斤内每票 4.5 元。: [14]
    - path: preferences/owner/文案
      because: [18]
      content: |
        - 宣传内容不得涉及任何养生或治疗效果。
        - 反感用“亲”称呼顾客。
      causes:
        宣传内容不得涉及任何养生或治疗效果。: [18]
        反感用“亲”称呼顾客。: [18]
    - path: preferences/owner/报表
      because: [18, 19, 20]
      content: |
        - 单价统一以市斤为计量单位。
        - 财务情况按月查看，定在每月 5 日。
      causes:
        单价统一以市斤为计量单位。: [18, 19]
        财务情况按月查看，定在每月 5 日。: [20]
- at: 2026-03-18 12:40
  do: talk
  session: spring-buying
  policy: null
  messages:
  - user: 刚从山上下来，一裤腿的泥。年年都得自己跑这一趟，没进过嘴的茶我不敢订。大巴上闲着，跟你对对账。
  - assistant: 辛苦了，这趟收获怎么样？
  - user: 先去的政和云岫茶厂，我开店头一年就拿他家的货。今年牡丹要三百二一斤，比去年贵了三十，我订了一百五十斤。钱先给三成，剩下的货到再结。厂长耳朵不好，打电话等于白打，得发微信打字。
  - assistant: 牡丹一斤涨三十，他怎么说？
  - user: 还能怎么说，赖老天爷呗，倒春寒冻掉了两成芽。
  - assistant: 那就不提了。后来又去了哪儿？
  - user: 福鼎的石门合作社，头一回打交道。他家牡丹两百八，寿眉九十五，五十斤起订，得先把钱全打过去。茶园在六百米上头，倒是能开专票，云岫只开得了普票。
  - assistant: 两样都要了，还是只要了一样？
  - user: 只要了便宜的那样，两百斤。他家牡丹我喝着有股青味，没敢下手。
  - assistant: 银针呢？
  - user: 你等等，进隧道了。
  - assistant: 好，等您有信号。
  - user: 出来了。刚才说到哪儿了？
  - assistant: 问您银针进不进。
  - user: 今年算了。去年那二十斤还有十二斤在架子上躺着呢。
  - assistant: 新的供货方，建议每一批都自己送去查农残，别只看对方给的单子。一个样大约六百块，七个工作日出结果。
  - user: 有道理，就这么办，结果没出来不上架。
  - assistant: 手头的钱转得开吗？
  - user: 紧巴巴的。跟我妈拿了三万，说好中秋前还她。网贷我是死活不碰的，以前上班时见得太多了。
  - assistant: 明白，中秋前还阿姨三万，我记着。路上还要多久？
  - user: 一个多钟头吧。旁边大哥在啃鸡爪，香得我受不了。
  - assistant: 到家先好好吃一顿。需要我现在把单子整理出来吗？
  - user: 晚点吧，车上看字看多了想吐。
  - assistant: 那您歇着。我这边记的是云岫牡丹一百五十斤，石门寿眉两百斤。
  commit:
    memories:
    - path: entities/supplier/云岫茶厂
      because: [2, 3, 4, 6, 23]
      content: |
        # 云岫茶厂
        - 厂长听力欠佳，宜用文字消息联系。
        - 仅能提供增值税普通发票。
        - 位于政和，自店铺创立之初即为供应商。
        - 2026 年春订购白牡丹 150 斤。
        - 白牡丹进价每斤 320 元，同比上涨 30 元。
        - 结算方式为预付 30%，收货后付清尾款。
        - 厂方将提价归因于春季低温造成约 20% 的减产。
      causes:
        厂长听力欠佳，宜用文字消息联系。: [2]
        仅能提供增值税普通发票。: [6]
        位于政和，自店铺创立之初即为供应商。: [2]
        2026 年春订购白牡丹 150 斤。: [2, 23]
        白牡丹进价每斤 320 元，同比上涨 30 元。: [2, 3]
        结算方式为预付 30%，收货后付清尾款。: [2]
        厂方将提价归因于春季低温造成约 20% 的减产。: [4]
    - path: entities/supplier/石门合作社
      because: [6, 8, 23]
      content: |
        # 石门合作社
        - 已采购寿眉 200 斤，单价 95 元。
        - 福鼎的新供应商，茶园海拔 600 米以上。
        - 其白牡丹因带青草气而未被选用。
        - 最低订量 50 斤，须全额预付。
        - 可开具增值税专用发票。
        - 由二十余户茶农联合组成。
      causes:
        已采购寿眉 200 斤，单价 95 元。: [6, 8, 23]
        福鼎的新供应商，茶园海拔 600 米以上。: [6]
        其白牡丹因带青草气而未被选用。: [8]
        最低订量 50 斤，须全额预付。: [6]
        可开具增值税专用发票。: [6]
        由二十余户茶农联合组成。: []
    - path: entities/process/质检
      because: [15, 16]
      content: |
        # 质检
        - 单次检测费用约 600 元，周期为 7 个工作日。
        - 新供应商的货须逐批自行送检农药残留。
        - 取得检测报告后方可开售。
      causes:
        单次检测费用约 600 元，周期为 7 个工作日。: [15]
        新供应商的货须逐批自行送检农药残留。: [15, 16]
        取得检测报告后方可开售。: [16]
    - path: entities/product/白毫银针
      because: [14]
      content: |
        # 白毫银针
        - 尚有 12 斤旧货积压，2026 年不再补货。
      causes:
        尚有 12 斤旧货积压，2026 年不再补货。: [14]
    - path: preferences/owner/资金
      because: [18]
      content: |
        - 坚决不使用网络借贷。
      causes:
        坚决不使用网络借贷。: [18]
    - path: preferences/owner/采购
      because: [0]
      content: |
        - 坚持赴产地亲自试饮后再下单。
      causes:
        坚持赴产地亲自试饮后再下单。: [0]
    - path: entities/person/母亲
      because: [18, 19]
      content: |
        # 母亲
        - 借给店主 3 万元周转，约定中秋节前归还。
      causes:
        借给店主 3 万元周转，约定中秋节前归还。: [18, 19]
- at: 2026-04-21 07:30
  do: talk
  session: damp-and-packaging
  policy: null
  messages:
  - user: 这雨下了九天了，衣服没一件是干的。
  - assistant: 这种天最磨人。今天想弄点什么？
  - user: 你猜我早上开门看见湿度计是多少。
  - assistant: 我猜不太好看。
  - user: 八十三！我当场下单了一台除湿机，一千三百五，一天能抽三十升。房东倒痛快，答应出一半，条件是合同续到后年三月底，我签了。他还撂下一句，墙上不许打孔。
  - assistant: 机器到了以后把湿度压在百分之五十以下。箱子别直接落地，垫高十五厘米，离墙留三十厘米。还有，茉莉花茶别挨着白茶放，会串味。
  - user: 前两条照办。最后那条不用你说，花茶一直搁在我家次卧。
  - assistant: 原来花茶放在家里，那是我多嘴了。
  - user: 没事，多嘴总比不说强。再帮我看个事，袋子快用完了，我一个月得用掉七百来个。
  - assistant: 好，有几家在选？
  - user: 两家。彩源是牛皮纸里头衬铝箔的，六毛八一个，三千个起做，十二天交货。宏泰是透明塑料的，四毛一，一万个起做。
  - assistant: 您自己偏向哪家？
  - user: 你先说，我看看咱俩想的一不一样。
  - assistant: 我选彩源。茶怕光，透明袋子放不住。
  - user: 一样，就它了。
  - assistant: 好，定彩源。袋子上印什么，想好了吗？
  - user: 店名是我妹拿毛笔写的，她在小学教美术，字比我强多了。烫金、大红那一套我看着就烦，越素越好。生产日期我不印，自己拿章盖。另外五十克的小袋不做了，挣的还不够运费，往后只留一百克和半斤的。
  - assistant: 听起来会很好看。不过再素，背面的厂名厂址和执行标准号也不能省。要我帮您看看排版吗？
  - user: 图在另一台电脑上，改天吧。
  - assistant: 好，随时发我。
  - user: 哎，外头好像出太阳了？
  - assistant: 那赶紧去晒衣服。
  - user: 看错了，是对面的灯。
  - assistant: 白高兴一场。那先把彩源的单下了吧，别等袋子见底。
  commit:
    memories:
    - path: entities/place/仓库
      because: [4, 5, 6, 7]
      content: |
        # 仓库
        - 春季返潮严重，2024 年有 40 斤存货因此报废。
        - 由仓山的一间车库充当，月租 1800 元。
        - Relative humidity is to be held under 50%.
        - The lease has been extended to 2028-03-31.
        - Cartons are to sit 15 cm off the floor and 30 cm from the walls.
        - A 30 L/day dehumidifier was bought for 1,350 yuan after a reading of 83%.
        - Jasmine tea is kept separately, in a spare room at the owner's home.
      causes:
        Relative humidity is to be held under 50%.: [5, 6]
        The lease has been extended to 2028-03-31.: [4]
        Cartons are to sit 15 cm off the floor and 30 cm from the walls.: [5, 6]
        A 30 L/day dehumidifier was bought for 1,350 yuan after a reading of 83%.: [4]
        Jasmine tea is kept separately, in a spare room at the owner's home.: [6, 7]
    - path: entities/person/landlord
      because: [4]
      content: |
        # The landlord
        - Forbids drilling into the walls.
        - Agreed to cover 50% of the dehumidifier's cost.
      causes:
        Forbids drilling into the walls.: [4]
        Agreed to cover 50% of the dehumidifier's cost.: [4]
    - path: entities/supplier/caiyuan
      because: [10, 13, 14, 15, 23]
      content: |
        # Caiyuan
        - Lead time is 12 days, with a minimum run of 3,000.
        - Selected as the pouch supplier over Hongtai, whose clear bags let in light.
        - Makes foil-lined kraft pouches at 0.68 yuan each.
        - Provides free proofs before each print run.
      causes:
        Lead time is 12 days, with a minimum run of 3,000.: [10]
        Selected as the pouch supplier over Hongtai, whose clear bags let in light.: [13, 14, 15, 23]
        Makes foil-lined kraft pouches at 0.68 yuan each.: [10]
        Provides free proofs before each print run.: []
    - path: preferences/owner/packaging
      because: [16]
      content: |
        - Favours plain designs and dislikes gold foil and bright red.
        - Stamps production dates by hand.
      causes:
        Favours plain designs and dislikes gold foil and bright red.: [16]
        Stamps production dates by hand.: [16]
    - path: entities/person/妹妹
      because: [16]
      content: |
        # 妹妹
        - 店里唯一的帮手，每周六协助包装。
        - Works as a primary school art teacher.
        - Did the calligraphy for the shop's logo.
      causes:
        Works as a primary school art teacher.: [16]
        Did the calligraphy for the shop's logo.: [16]
    - path: entities/shop/半坡茶事
      because: [8, 16, 17]
      content: |
        # 半坡茶事
        - 年度首要目标是把复购率从 18% 提升至 30%。
        - 订单满 99 元包邮，新疆、西藏除外。
        - 2025 年销售额 62 万元，净利润约 11 万元。
        - 每个包裹附赠两份其他品种的 5 克试饮装。
        - 白茶约占营收的 60%，另售岩茶与茉莉花茶。
        - 曾因宣传保健功效受到 2000 元处罚。
        - 因不熟悉该品类，不经营普洱。
        - Sells only 100 g and 250 g packs; the 50 g size was dropped as unprofitable.
        - Goes through roughly 700 pouches a month.
        - Labels must carry the producer's name and address and the product standard code.
      causes:
        Sells only 100 g and 250 g packs; the 50 g size was dropped as unprofitable.: [16]
        Goes through roughly 700 pouches a month.: [8]
        Labels must carry the producer's name and address and the product standard code.: [17]
- at: 2026-06-22 13:15
  do: talk
  session: after-618
  policy: null
  messages:
  - user: 六一八总算熬过去了，我现在看见胶带就想吐。
  - assistant: 先缓口气。想复盘，还是想先吐槽？
  - user: 一块儿来吧。一共出了四百一十单，五万三。直通车烧了六千，带来的才九千块生意，以后再也不开了。卖得最好的居然是寿眉，走了一百三十斤。我连着一礼拜蹲地上封箱，腰椎间盘的老毛病又犯了，大夫说超过十斤的东西不许搬。
  - assistant: 身体要紧。现在好点了吗？
  - user: 趴着跟你打字呢，你说呢。
  - assistant: 那我长话短说。售后多不多？
  - user: 丰禾给我压坏了十一箱，一箱只肯赔二十。还涨价，下个月起四块五变五块二，来收件的点也提前到四点了。
  - assistant: 可以分开走：三百块以上的单子改发顺丰并且保价，其余照旧。
  - user: 两百就改吧，我赔怕了。保价要的。
  - assistant: 好，满两百走顺丰保价。客人那边有说什么的吗？
  - user: 有个差评，说寿眉打开半袋是渣，气得我半宿没睡。
  - assistant: 后来呢？
  - user: 算了，不说了，说了又来气。
  - assistant: 那就不说。以后碰到嫌不好喝的，您想直接退钱，还是让人寄回来再退？
  - user: 一百块以内的按前一种，拆过的茶寄回来我也没法卖。差评你别替我回，我自己来，而且得隔一宿，当天回准吵起来。
  - assistant: 好，差评留给您第二天自己回。有什么高兴的事没有？
  - user: 有。苏州有家叫听橹的茶馆，就是喝了我塞的小样找来的，往后每个月要二十斤牡丹，我给他五百二一斤，月底结账。他们要光板袋子，不能有我家的字。我妹放暑假了，七八两个月天天来，我一天给她一百五。
  - assistant: 这可是好消息，值得庆祝一下。
  - user: 庆祝了，点了份荔枝肉，还加了个蛋。
  - assistant: 很隆重。要不要我把这次的数做成图？
  - user: 别，饼啊柱啊的我看不进去。给我表格，最上头一句话告诉我赚了还是赔了。
  - assistant: 好，只做表不画图，弄完发您。
  - user: 不着急，我先眯一会儿。
  - assistant: 好好休息。
  commit:
    memories:
    - path: profile
      because: [2]
      content: |
        # 店主
        - 常住福州（截至 2026-01-12）
        - 自 2021 年起经营淘宝茶叶店“半坡茶事”（截至 2026-01-12）
        - 创业前有八年银行柜员经历（截至 2026-01-12）
        - 持有中级评茶员证书（截至 2026-01-12）
        - 患有腰椎间盘旧疾，遵医嘱负重不得超过 5 公斤（截至 2026-06-22）
      causes:
        患有腰椎间盘旧疾，遵医嘱负重不得超过 5 公斤（截至 2026-06-22）: [2]
    - path: entities/campaign/618大促
      because: [2, 6, 10]
      content: |
        # 618 大促
        - 销量冠军为寿眉，共售出 130 斤。
        - 运输途中有 11 件包裹破损。
        - 收到一条关于寿眉碎末过多的负面评价。
        - 成交 410 笔，销售额 5.3 万元。
        - 付费推广投入 6000 元，仅产出 9000 元。
      causes:
        销量冠军为寿眉，共售出 130 斤。: [2]
        运输途中有 11 件包裹破损。: [6]
        收到一条关于寿眉碎末过多的负面评价。: [10]
        成交 410 笔，销售额 5.3 万元。: [2]
        付费推广投入 6000 元，仅产出 9000 元。: [2]
    - path: preferences/owner/资金
      because: [2]
      content: |
        - 坚决不使用网络借贷。
        - 决定不再投放直通车广告。
      causes:
        决定不再投放直通车广告。: [2]
    - path: entities/organization/丰禾快递
      because: [6]
      content: |
        # 丰禾快递
        - 破损赔偿仅为每件 20 元。
        - 揽件时间由 17:00 调整为 16:00。
        - 日常合作的承运商，3 公斤内每票自 7 月起涨至 5.2 元。
      causes:
        破损赔偿仅为每件 20 元。: [6]
        揽件时间由 17:00 调整为 16:00。: [6]
        日常合作的承运商，3 公斤内每票自 7 月起涨至 5.2 元。: [6]
    - path: entities/process/发货与售后
      because: [7, 8, 9, 13, 14]
      content: |
        # 发货与售后
        - 百元以下订单如对口味不满，仅退款、无需退货。
        - 金额达 200 元的订单使用顺丰保价寄送。
        - 售后咨询承诺在 24 小时内答复。
      causes:
        百元以下订单如对口味不满，仅退款、无需退货。: [13, 14]
        金额达 200 元的订单使用顺丰保价寄送。: [7, 8, 9]
        售后咨询承诺在 24 小时内答复。: []
    - path: preferences/owner/文案
      because: [14, 15]
      content: |
        - 宣传内容不得涉及任何养生或治疗效果。
        - 反感用“亲”称呼顾客。
        - 负面评价由本人亲自答复，并留到次日冷静后处理。
      causes:
        负面评价由本人亲自答复，并留到次日冷静后处理。: [14, 15]
    - path: entities/customer/听橹茶馆
      because: [16]
      content: |
        # 听橹茶馆
        - 要求使用无品牌标识的包装。
        - 苏州的批发客户，经随单试饮装转化而来。
        - 每月固定采购白牡丹 20 斤。
        - 供货价每斤 520 元，按月结算。
      causes:
        要求使用无品牌标识的包装。: [16]
        苏州的批发客户，经随单试饮装转化而来。: [16]
        每月固定采购白牡丹 20 斤。: [16]
        供货价每斤 520 元，按月结算。: [16]
    - path: entities/person/妹妹
      because: [16]
      content: |
        # 妹妹
        - 店里唯一的帮手，每周六协助包装。
        - Works as a primary school art teacher.
        - Did the calligraphy for the shop's logo.
        - 暑期每日到店帮工，日薪 150 元。
      causes:
        暑期每日到店帮工，日薪 150 元。: [16]
    - path: preferences/owner/报表
      because: [20, 21]
      content: |
        - 单价统一以市斤为计量单位。
        - 财务情况按月查看，定在每月 5 日。
        - 汇报应先给出盈亏结论。
        - 数据用表格呈现，不要图表。
      causes:
        汇报应先给出盈亏结论。: [20]
        数据用表格呈现，不要图表。: [20, 21]
- at: 2026-08-17 01:50
  do: talk
  session: mid-autumn-boxes
  policy: null
  messages:
  - user: 早。昨晚台风刮了一夜，你那儿没事吧？哦对，你没有“那儿”。
  - assistant: 我这儿永远风平浪静。您还好吧？
  - user: 家里就倒了一盆花。车库灌进去一指深的水，亏得箱子都垫起来了，一两茶没湿。说正事，中秋我想做个礼盒。
  - assistant: 好啊，里面打算放什么？
  - user: 一饼二〇年的老寿眉，加六泡肉桂，名字就叫“月在半坡”。肉桂是武夷山我表哥自己做的，四百六一斤，他肯让我卖完再给钱，就是焙火慢，九月五号才拿得到。盒子找的宏泰，十四块一个，彩源不做硬盒。
  - assistant: 准备做多少，卖多少钱？
  - user: 三百盒，一百九十八。你帮我算算划不划得来，进价都在那张表里。
  - assistant: 连茶带盒带运费，一盒的本钱是一百一十二。按您说的价，平台扣完点剩得不多，我建议卖二百三十八。
  - user: 二三八不好听，像骂人。二二八吧。
  - assistant: 是我没想到，那就二百二十八。数量上有把握吗？
  - user: 让我想想啊。
  - assistant: 您慢慢想。
  - user: 刚才说的数不算，砍掉一百。过了节这东西就是废纸壳。不过有八十盒已经有主了，我原来上班那家支行的工会要，给他们打九折，得开专票，九月十五号之前送到。
  - assistant: 那心里就有底多了。提醒一句，茶叶礼盒的包装不能超过三层，超了算过度包装，会被查。
  - user: 还有这种规定？管得真宽。
  - assistant: 有的，三层是上限。什么时候开卖？
  - user: 九月一号挂预售，二十号以后就不接了，再晚路上来不及。照片我自己拿手机拍，去年花一千五请人拍的那批假得要命，客人都说跟实物不像。
  - assistant: 需要我先写一段介绍吗？
  - user: 写两句我瞅瞅。
  - assistant: “月亮升起来的时候，水刚好开。”这样起头行吗？
  - user: 太酸了。我家的东西说大白话就行，喝着什么味儿就写什么味儿。
  - assistant: 好，不急着定。眼下定了的是两百盒，每盒二百二十八。
  - user: 嗯。我去把那盆花扶起来。
  - assistant: 小心碎瓷片。
  commit:
    memories:
    - path: entities/product/中秋礼盒
      because: [4, 7, 8, 9, 12, 13, 15, 16, 21]
      content: |
        # 中秋礼盒
        - 零售价定为 228 元。
        - 计划生产 200 套。
        - 礼盒命名为“月在半坡”。
        - 预售期为 2026-09-01 至 2026-09-20。
        - 内含 2020 年寿眉茶饼一片及肉桂六小包。
        - 含物流在内的单套成本为 112 元。
        - 按法规要求，包装最多三层。
        - 外盒由宏泰供应，单价 14 元。
        - 每套附带一张手写贺卡。
      causes:
        零售价定为 228 元。: [8, 9, 21]
        计划生产 200 套。: [12, 21]
        礼盒命名为“月在半坡”。: [4]
        预售期为 2026-09-01 至 2026-09-20。: [16]
        内含 2020 年寿眉茶饼一片及肉桂六小包。: [4]
        含物流在内的单套成本为 112 元。: [7]
        按法规要求，包装最多三层。: [13, 15]
        外盒由宏泰供应，单价 14 元。: [4]
        每套附带一张手写贺卡。: []
    - path: entities/person/表哥
      because: [4]
      content: |
        # 表哥
        - 允许先拿货、售出后付款。
        - 在武夷山制茶，以每斤 460 元供应肉桂。
        - 受焙火进度所限，9 月 5 日方能交货。
      causes:
        允许先拿货、售出后付款。: [4]
        在武夷山制茶，以每斤 460 元供应肉桂。: [4]
        受焙火进度所限，9 月 5 日方能交货。: [4]
    - path: entities/customer/支行工会
      because: [12]
      content: |
        # 支行工会
        - 交付期限为 2026-09-15，需增值税专用发票。
        - 店主前单位的工会，以 10% 的优惠预订礼盒 80 套。
      causes:
        交付期限为 2026-09-15，需增值税专用发票。: [12]
        店主前单位的工会，以 10% 的优惠预订礼盒 80 套。: [12]
    - path: entities/supplier/caiyuan
      because: [4]
      content: |
        # Caiyuan
        - Lead time is 12 days, with a minimum run of 3,000.
        - Selected as the pouch supplier over Hongtai, whose clear bags let in light.
        - Makes foil-lined kraft pouches at 0.68 yuan each.
        - Provides free proofs before each print run.
        - 不承接硬质礼盒业务。
      causes:
        不承接硬质礼盒业务。: [4]
    - path: entities/place/仓库
      because: [2]
      content: |
        # 仓库
        - 春季返潮严重，2024 年有 40 斤存货因此报废。
        - 由仓山的一间车库充当，月租 1800 元。
        - Relative humidity is to be held under 50%.
        - The lease has been extended to 2028-03-31.
        - Cartons are to sit 15 cm off the floor and 30 cm from the walls.
        - A 30 L/day dehumidifier was bought for 1,350 yuan after a reading of 83%.
        - Jasmine tea is kept separately, in a spare room at the owner's home.
        - 8 月台风期间轻微进水，存货因架空存放而未受损。
      causes:
        8 月台风期间轻微进水，存货因架空存放而未受损。: [2]
    - path: preferences/owner/文案
      because: [16, 20]
      content: |
        - 宣传内容不得涉及任何养生或治疗效果。
        - 反感用“亲”称呼顾客。
        - 负面评价由本人亲自答复，并留到次日冷静后处理。
        - 商品图坚持自行拍摄，认为商业摄影失真。
        - 偏好平实、直接描述口感的文字，不喜欢文艺腔。
      causes:
        商品图坚持自行拍摄，认为商业摄影失真。: [16]
        偏好平实、直接描述口感的文字，不喜欢文艺腔。: [20]
- at: 2026-10-09 11:20
  do: talk
  session: livestream-trial
  policy: null
  messages:
  - user: 国庆你猜我去哪儿玩了。
  - assistant: 海边？
  - user: 哪儿也没去，在家睡了三天。
  - assistant: 这也是很好的去处。节前那阵忙得怎么样？
  - user: 礼盒走了一百八十七，剩下的拆开散卖。我妈那三万节前一天还清了，她死活不要利息。就是工会的钱还没到，说走流程得到十一月底。还有宏泰那批盒子，十个里有一个盖不严，以后不找他家了。
  - assistant: 有喜有忧，好在阿姨的钱还上了。接下来有什么打算？
  - user: 人人都劝我直播，我耳朵都起茧了。
  - assistant: 您自己怎么想？
  - user: 偷偷试了两回。抖音那回进来三百多人，一单没有。视频号那回才四十个人，倒出了九单，全是熟面孔。脸我是不露的，镜头就对着手和盖碗。
  - assistant: 那往后在哪边播？
  - user: 这还用问，哪边出单在哪边。
  - assistant: 建议固定时间，客人才记得住。比如每周四晚上八点，播一个半小时。
  - user: 周四不行，我儿子那天晚上学游泳，我得接送。往前挪一天，别的照你说的。
  - assistant: 好，周三，八点到九点半。设备够用吗？
  - user: 换下来的那个旧手机架着就能用，播满三个月之前我一分钱不添。
  - assistant: 行。还有什么拿不准的？
  - user: 有个带货的机构找上门，叫星链优选，张口就是八千坑位费再抽两成半，我回了。我也学不来“三二一上链接”那套，直播间跟店里一个价，顶多多送点，不然对不起原价买的人。对了，六点以后我自己不能喝茶，一喝睁眼到天亮，播的时候只泡不喝。
  - assistant: 想得很清楚。另外，在视频号卖茶得先传食品经营的资质，您那张证照片上写的是十二月十八号到期，该去续了。
  - user: 哎哟，十二月就到期了？你不说我都忘了要续。
  - assistant: 现在想起来就不晚。
  - user: 我说话有口音，人家会不会笑我？
  - assistant: 多半只会觉得亲切。
  - user: 你就会捡好听的说。
  - assistant: 这句是真心的。那就每周三晚八点，视频号见。
  - user: 行吧，我先去做饭。
  commit:
    memories:
    - path: entities/channel/livestream
      because: [8, 10, 11, 12, 13, 14, 16, 23]
      content: |
        # Livestream
        - Scheduled weekly on Wednesdays at 20:00.
        - Each broadcast lasts 90 minutes.
        - WeChat Channels is the chosen platform.
        - Prices match the shop's, with extra gifts as the only incentive.
        - A Douyin trial drew over 300 viewers but no sales.
        - A WeChat Channels trial produced 9 orders from 40 viewers, all from existing customers.
        - An agency's offer of an 8,000 yuan slot fee plus 25% commission was declined.
        - Highlights are reposted as short videos.
        - Runs on a spare phone, with no equipment spending for the first three months.
      causes:
        Scheduled weekly on Wednesdays at 20:00.: [11, 12, 13, 23]
        Each broadcast lasts 90 minutes.: [11, 12, 13]
        WeChat Channels is the chosen platform.: [10, 23]
        Prices match the shop's, with extra gifts as the only incentive.: [16]
        A Douyin trial drew over 300 viewers but no sales.: [8]
        A WeChat Channels trial produced 9 orders from 40 viewers, all from existing customers.: [8]
        An agency's offer of an 8,000 yuan slot fee plus 25% commission was declined.: [16]
        Highlights are reposted as short videos.: []
        Runs on a spare phone, with no equipment spending for the first three months.: [14]
    - path: profile
      because: [12, 16]
      content: |
        # 店主
        - 常住福州（截至 2026-01-12）
        - 自 2021 年起经营淘宝茶叶店“半坡茶事”（截至 2026-01-12）
        - 创业前有八年银行柜员经历（截至 2026-01-12）
        - 持有中级评茶员证书（截至 2026-01-12）
        - 患有腰椎间盘旧疾，遵医嘱负重不得超过 5 公斤（截至 2026-06-22）
        - Avoids tea after 18:00 because it causes insomnia (as of 2026-10-09)
        - Has a son, and takes him to swimming lessons on Thursday evenings (as of 2026-10-09)
      causes:
        Avoids tea after 18:00 because it causes insomnia (as of 2026-10-09): [16]
        Has a son, and takes him to swimming lessons on Thursday evenings (as of 2026-10-09): [12]
    - path: preferences/owner/on_camera
      because: [8]
      content: |
        - Shows only hands and teaware on video, never the face.
      causes:
        Shows only hands and teaware on video, never the face.: [8]
    - path: entities/product/中秋礼盒
      because: [4]
      content: |
        # 中秋礼盒
        - 零售价定为 228 元。
        - 计划生产 200 套。
        - 礼盒命名为“月在半坡”。
        - 预售期为 2026-09-01 至 2026-09-20。
        - 内含 2020 年寿眉茶饼一片及肉桂六小包。
        - 含物流在内的单套成本为 112 元。
        - 按法规要求，包装最多三层。
        - 每套附带一张手写贺卡。
        - Hongtai supplied the boxes at 14 yuan; about 10% had ill-fitting lids, so it will not be used again.
        - 187 sets were sold, and the remainder is being broken up for individual sale.
      causes:
        Hongtai supplied the boxes at 14 yuan; about 10% had ill-fitting lids, so it will not be used again.: [4]
        187 sets were sold, and the remainder is being broken up for individual sale.: [4]
    - path: entities/person/母亲
      because: [4, 5]
      content: |
        # 母亲
        - Her 30,000 yuan loan was repaid in full, interest-free, just before Mid-Autumn.
      causes:
        Her 30,000 yuan loan was repaid in full, interest-free, just before Mid-Autumn.: [4, 5]
    - path: entities/customer/支行工会
      because: [4]
      content: |
        # 支行工会
        - 交付期限为 2026-09-15，需增值税专用发票。
        - 店主前单位的工会，以 10% 的优惠预订礼盒 80 套。
        - Payment is outstanding and expected in late November.
      causes:
        Payment is outstanding and expected in late November.: [4]
    - path: entities/shop/半坡茶事
      because: [17, 18]
      content: |
        # 半坡茶事
        - 年度首要目标是把复购率从 18% 提升至 30%。
        - 订单满 99 元包邮，新疆、西藏除外。
        - 2025 年销售额 62 万元，净利润约 11 万元。
        - 每个包裹附赠两份其他品种的 5 克试饮装。
        - 白茶约占营收的 60%，另售岩茶与茉莉花茶。
        - 曾因宣传保健功效受到 2000 元处罚。
        - 因不熟悉该品类，不经营普洱。
        - Sells only 100 g and 250 g packs; the 50 g size was dropped as unprofitable.
        - Goes through roughly 700 pouches a month.
        - Labels must carry the producer's name and address and the product standard code.
        - The food business licence expires on 2026-12-18 and needs renewing.
      causes:
        The food business licence expires on 2026-12-18 and needs renewing.: [17, 18]
- at: 2026-12-14 06:00
  do: talk
  session: year-end
  policy: null
  messages:
  - user: 冷死了，手都伸不出来。一年又快过完了。
  - assistant: 是啊，真快。要不要盘一盘？
  - user: 盘吧，表我传上去了。你先说，我有点不敢看。
  - assistant: 到十一月底卖了七十四万，已经超过去年全年。回头客占到百分之二十七，离目标还差三个点。
  - user: 比我想的强，我还以为白忙了呢。那明年我可敢想一百万了。
  - assistant: 没白忙。手头还有哪些事悬着？
  - user: 我捋捋。证换好了，新的管到三一年。工会的钱上礼拜总算到了。听橹开了分店，元旦起一个月要三十五斤，价钱不动。糟心的是石门，秋天那批寿眉查出来联苯菊酯超标，六十斤全退了回去，这家我不会再拿了。
  - assistant: 超标的那批幸亏退了，没流到客人手里。空出来的量找谁补？
  - user: 还是政和那家老关系，一斤一百一，贵点就贵点。厂长说明年开春他就不管事了，交给他闺女。
  - assistant: 好，寿眉改从云岫拿。您嗓子怎么样，播了这么些场还撑得住吗？
  - user: 嗓子没事。你等下，有人敲门。
  - assistant: 好的。
  - user: 送错的外卖。刚说啥来着？
  - assistant: 说到直播。时间要不要调？
  - user: 日子不动，缩到一个钟头，后半截根本没人。明年我想请个钟点工，专管下午打包，一个月最多给到两千五。我妹怀上了，五月生，过完年就不让她来了。
  - assistant: 恭喜！妹妹五月添孩子，这是大喜事。
  - user: 谢谢，全家都乐坏了。
  - assistant: 过年店里怎么安排？
  - user: 一月三十号发最后一趟，二月十五号再开工，中间能拍但是不发。
  - assistant: 建议停发前一周给买过三次以上的客人发条消息，提醒他们囤点过年喝的。
  - user: 可以，就发一回，多了招人烦。
  - assistant: 好。那批银针后来怎么样了？
  - user: 不卖了，封起来存着，放满七年再说。
  - assistant: 也好。这一年辛苦了。
  - user: 你也辛苦，可惜没法请你喝一杯。
  - assistant: 心意领了，您替我多喝一口。
  commit:
    memories:
    - path: entities/shop/半坡茶事
      because: [3, 4, 6, 14]
      content: |
        # 半坡茶事
        - 订单满 99 元包邮，新疆、西藏除外。
        - 2025 年销售额 62 万元，净利润约 11 万元。
        - 每个包裹附赠两份其他品种的 5 克试饮装。
        - 白茶约占营收的 60%，另售岩茶与茉莉花茶。
        - 曾因宣传保健功效受到 2000 元处罚。
        - 因不熟悉该品类，不经营普洱。
        - Sells only 100 g and 250 g packs; the 50 g size was dropped as unprofitable.
        - Goes through roughly 700 pouches a month.
        - Labels must carry the producer's name and address and the product standard code.
        - 食品经营许可已完成续期，有效期至 2031 年。
        - 复购率已由 18% 升至 27%，尚未达到 30% 的年度目标。
        - 拟于 2027 年招聘一名兼职包装员，月薪上限 2500 元。
        - 2026 年前 11 个月营收 74 万元。
        - 2027 年的销售目标为 100 万元。
      causes:
        食品经营许可已完成续期，有效期至 2031 年。: [6]
        复购率已由 18% 升至 27%，尚未达到 30% 的年度目标。: [3]
        拟于 2027 年招聘一名兼职包装员，月薪上限 2500 元。: [14]
        2026 年前 11 个月营收 74 万元。: [3]
        2027 年的销售目标为 100 万元。: [4]
    - path: entities/customer/支行工会
      because: [6]
      content: |
        # 支行工会
        - 交付期限为 2026-09-15，需增值税专用发票。
        - 店主前单位的工会，以 10% 的优惠预订礼盒 80 套。
        - 货款已于 12 月结清。
      causes:
        货款已于 12 月结清。: [6]
    - path: entities/customer/听橹茶馆
      because: [6]
      content: |
        # 听橹茶馆
        - 要求使用无品牌标识的包装。
        - 苏州的批发客户，经随单试饮装转化而来。
        - 供货价每斤 520 元，按月结算。
        - 因增设门店，白牡丹月采购量自 2027 年起增至 35 斤。
      causes:
        因增设门店，白牡丹月采购量自 2027 年起增至 35 斤。: [6]
    - path: entities/supplier/石门合作社
      because: [6, 7]
      content: |
        # 石门合作社
        - 已采购寿眉 200 斤，单价 95 元。
        - 福鼎的新供应商，茶园海拔 600 米以上。
        - 其白牡丹因带青草气而未被选用。
        - 最低订量 50 斤，须全额预付。
        - 可开具增值税专用发票。
        - 由二十余户茶农联合组成。
        - 合作已终止。
        - 60 斤秋寿眉因农药残留不合格被整批退货。
      causes:
        合作已终止。: [6]
        60 斤秋寿眉因农药残留不合格被整批退货。: [6, 7]
    - path: entities/supplier/云岫茶厂
      because: [8, 9]
      content: |
        # 云岫茶厂
        - 厂长听力欠佳，宜用文字消息联系。
        - 仅能提供增值税普通发票。
        - 位于政和，自店铺创立之初即为供应商。
        - 2026 年春订购白牡丹 150 斤。
        - 白牡丹进价每斤 320 元，同比上涨 30 元。
        - 结算方式为预付 30%，收货后付清尾款。
        - 厂方将提价归因于春季低温造成约 20% 的减产。
        - 2027 年春将由厂长的女儿接班。
        - 接替供应寿眉，单价 110 元。
      causes:
        2027 年春将由厂长的女儿接班。: [8]
        接替供应寿眉，单价 110 元。: [8, 9]
    - path: entities/channel/livestream
      because: [14]
      content: |
        # Livestream
        - Scheduled weekly on Wednesdays at 20:00.
        - WeChat Channels is the chosen platform.
        - Prices match the shop's, with extra gifts as the only incentive.
        - A Douyin trial drew over 300 viewers but no sales.
        - A WeChat Channels trial produced 9 orders from 40 viewers, all from existing customers.
        - An agency's offer of an 8,000 yuan slot fee plus 25% commission was declined.
        - Highlights are reposted as short videos.
        - Runs on a spare phone, with no equipment spending for the first three months.
        - 因后段观众流失，每场时长减为 60 分钟。
      causes:
        因后段观众流失，每场时长减为 60 分钟。: [14]
    - path: entities/person/妹妹
      because: [14, 15]
      content: |
        # 妹妹
        - 店里唯一的帮手，每周六协助包装。
        - Works as a primary school art teacher.
        - Did the calligraphy for the shop's logo.
        - 暑期每日到店帮工，日薪 150 元。
        - 预产期在 2027 年 5 月，春节后不再帮工。
      causes:
        预产期在 2027 年 5 月，春节后不再帮工。: [14, 15]
    - path: entities/process/发货与售后
      because: [18, 19, 20]
      content: |
        # 发货与售后
        - 百元以下订单如对口味不满，仅退款、无需退货。
        - 金额达 200 元的订单使用顺丰保价寄送。
        - 售后咨询承诺在 24 小时内答复。
        - 春节停运前 7 天，向下单三次以上的老客发送一次备货提醒。
        - 春节期间照常接单，1 月 30 日后暂停发货，2 月 15 日恢复。
      causes:
        春节停运前 7 天，向下单三次以上的老客发送一次备货提醒。: [19, 20]
        春节期间照常接单，1 月 30 日后暂停发货，2 月 15 日恢复。: [18]
    - path: entities/product/白毫银针
      because: [22]
      content: |
        # 白毫银针
        - 尚有 12 斤旧货积压，2026 年不再补货。
        - 余货已停售，计划陈化至七年。
      causes:
        余货已停售，计划陈化至七年。: [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
