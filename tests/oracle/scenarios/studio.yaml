# Invented, model-written content with model-labelled causes. The owner of a small photography studio in China runs it
# with an assistant. The talk is in Chinese; five sessions write their memories in Chinese and two in English.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: studio
actors: [default/owner]
steps:
- at: 2026-03-02 02:10
  do: talk
  session: getting-started
  policy: null
  messages:
  - user: 在吗？上午没客人，想找你把店里这摊事捋一捋。
  - assistant: 在的。先说说店里的情况吧，想到哪儿说到哪儿。
  - user: 店叫半窗照相馆，在泉州青篱巷，二楼，九十来个平方。我原先在晚报跑了八年新闻摄影，报社裁人，一九年自己出来干的。现在连我一共仨人，一个修图的，一个周末才来化妆的。钱主要靠拍小孩和全家福挣，证件照也就是招揽个人气。
  - assistant: 人不多，活儿不少。眼下最头疼的是什么？
  - user: 什么都头疼。忙的时候饭都吃不上，闲的时候跟楼下的猫大眼瞪小眼。
  - assistant: 那就从排期说起。忙的时候一天拍几组？
  - user: 过年前排到过七组，拍完腰直不起来，一查，腰椎间盘突出。往后四组顶天了，谁来说情都不加。
  - assistant: 身体要紧。固定歇一天的话，你想歇周一还是周二？
  - user: 后面那个。
  - assistant: 好。两组之间建议空出四十分钟，孩子哭闹拖了时间，也不至于让下一家干等。
  - user: 行，照你说的留。
  - assistant: 客人现在都是怎么约的？
  - user: 你等会儿，快递在楼下喊。
  - assistant: 不急，你先去。
  - user: 回来了。都是微信上找我，我再往台历上一划。先转两百才给留位子，提前两天说不来的我退，当天放鸽子的不退。不过娃发烧那种不算啊，随便改日子，我自己也是当妈的，闺女才上三年级。
  - assistant: 很通情达理。台历有没有记岔过？
  - user: 别提了，提起来脸红。
  - assistant: 那就不提。以后给客人的消息，是我直接回，还是写好给你？
  - user: 写好我自己发。别一口一个“亲”，听着像卖袜子的。还有，跟我说事先讲结果，我多半是举着相机瞄一眼手机，长了看不完。
  - assistant: 明白。一天里有没有不能排的时段？
  - user: 四点半到五点半，我得去校门口等着，家里没别人能接。
  - assistant: 那就这样：周二不开门，每天至多四组，下午接孩子那一个钟头空着。
  - user: 看着清爽多了，早该找你。
  - assistant: 先试一阵，不顺手再调。
  commit:
    memories:
    - path: profile
      because: [2, 6, 14]
      content: |
        # 店主
        - 育有一女，在读小学三年级（截至 2026-03-02）
        - 在泉州经营半窗照相馆（截至 2026-03-02）
        - 因过度劳累患上腰部疾病（截至 2026-03-02）
        - 创业前有八年报社摄影记者经历（截至 2026-03-02）
        - 大学所学专业为新闻传播（截至 2026-03-02）
      causes:
        育有一女，在读小学三年级（截至 2026-03-02）: [14]
        在泉州经营半窗照相馆（截至 2026-03-02）: [2]
        因过度劳累患上腰部疾病（截至 2026-03-02）: [6]
        创业前有八年报社摄影记者经历（截至 2026-03-02）: [2]
        大学所学专业为新闻传播（截至 2026-03-02）: []
    - path: entities/店铺/半窗照相馆
      because: [2, 7, 8, 21]
      content: |
        # 半窗照相馆
        - 收入以儿童照和家庭合影为主，证件照用于引流。
        - 每周二店休。
        - 2019 年开业，位于青篱巷，面积约 90 平方米。
        - 团队由店主、一名修图师和一名兼职化妆师组成。
      causes:
        收入以儿童照和家庭合影为主，证件照用于引流。: [2]
        每周二店休。: [7, 8, 21]
        2019 年开业，位于青篱巷，面积约 90 平方米。: [2]
        团队由店主、一名修图师和一名兼职化妆师组成。: [2]
    - path: preferences/owner/排期
      because: [6, 9, 10, 20, 21]
      content: |
        - 16:30 至 17:30 需接女儿放学，不安排拍摄。
        - 单日接待上限为 4 场。
        - 相邻场次之间预留 40 分钟缓冲。
      causes:
        16:30 至 17:30 需接女儿放学，不安排拍摄。: [20, 21]
        单日接待上限为 4 场。: [6, 21]
        相邻场次之间预留 40 分钟缓冲。: [9, 10]
    - path: entities/规则/预约
      because: [14]
      content: |
        # 预约规则
        - 儿童生病可免费改期。
        - 通过微信接单，档期手写登记。
        - 锁定档期须预付定金 200 元。
        - 提前 48 小时取消可退款，临时爽约不予退还。
      causes:
        儿童生病可免费改期。: [14]
        通过微信接单，档期手写登记。: [14]
        锁定档期须预付定金 200 元。: [14]
        提前 48 小时取消可退款，临时爽约不予退还。: [14]
    - path: preferences/owner/沟通
      because: [17, 18]
      content: |
        - 希望回复简短，结论前置。
        - 对客消息由助手起草、本人发送。
        - 反感电商客服式的称呼。
      causes:
        希望回复简短，结论前置。: [18]
        对客消息由助手起草、本人发送。: [17, 18]
        反感电商客服式的称呼。: [18]
- at: 2026-03-17 06:30
  do: talk
  session: price-list
  policy: null
  messages:
  - user: 这雨下了一个礼拜，墙上都冒水珠了。正好没人，把价目表弄了吧。
  - assistant: 回南天是难熬。现在有哪几档？
  - user: 小的叫“小满”，399，一身衣服，修八张。大的叫“团圆”，899，修二十张，带一个十寸的框，六个人以内，多一个加五十。证件照39，立等可取。
  - assistant: 这些价多久没动了？
  - user: 你猜。反正楼下面线糊都涨两回了。
  - assistant: 那我先看一眼账再说。
  - user: 看吧，乱得很，别笑话我。
  - assistant: 算出来了。去年小满卖了310单，是卖得最多的，可每单摊上人工房租要花372，几乎白干。团圆每单能剩下三百四左右。小满我建议提到499。
    tools:
    - name: read_file
      input:
        path: 账本/2025.csv
      output: 套餐,单数,单均成本; 小满,310,372; 团圆,164,558
  - user: 四九九怕把人吓跑，469吧，下个月一号起。大的不动。
  - assistant: 好。底片给不给客人？
  - user: 全给，一分不要。街口那家金禧影楼，199把人哄进门，选片的时候关小屋里磨到三四千，底片还论张卖。我最看不上这个，在我这儿谁也不许追着客人加钱。
  - assistant: 那客人自己想多修几张呢？
  - user: 三十一张。
  - assistant: 是每张三十元，不是三十一张照片，对吧？
  - user: 哈哈哈对，修那么多还不得累死。
  - assistant: 确认一下放心。拍完多久能拿到？
  - user: 说的是十天。修图那小伙子手细，就是慢，一天撑死二十五张。他耳朵听不见，有事打字，别发语音。我跟他交代过，皮别磨成塑料，老人的皱纹、小孩的胎记都给人留着。
  - assistant: 这样的片子耐看。价目表要做成什么样？
  - user: 我也说不好，你先随便出一版我瞅瞅。
  - assistant: 可以做成一张竖的长图，也可以做成能翻页的PDF。
  - user: 头一种。哦对，刚才说岔了，团圆带的框是十二寸，十寸是以前的。
  - assistant: 改好了：小满469，团圆899含十二寸相框，原片都送。
  - user: 成，我去拖地，又是一层水。
  - assistant: 地滑，慢点。
  commit:
    memories:
    - path: entities/套餐/小满
      because: [2, 7, 8, 21]
      content: |
        # 小满套餐
        - 2025 年销量居首，共 310 单。
        - 自 2026-04-01 起售价调整为 469 元。
        - 含 1 套服装和 8 张精修。
        - 单均成本 372 元，按原价基本没有利润。
      causes:
        2025 年销量居首，共 310 单。: [7]
        自 2026-04-01 起售价调整为 469 元。: [8, 21]
        含 1 套服装和 8 张精修。: [2]
        单均成本 372 元，按原价基本没有利润。: [7]
    - path: entities/套餐/团圆
      because: [2, 7, 8, 20, 21]
      content: |
        # 团圆套餐
        - 附赠 12 英寸相框。
        - 含 20 张精修。
        - 每单利润约 340 元。
        - 定价 899 元，维持不变。
        - 限 6 人，超出部分每人加收 50 元。
      causes:
        附赠 12 英寸相框。: [20, 21]
        含 20 张精修。: [2]
        每单利润约 340 元。: [7]
        定价 899 元，维持不变。: [2, 8, 21]
        限 6 人，超出部分每人加收 50 元。: [2]
    - path: entities/规则/交付
      because: [9, 10, 12, 13, 14, 16, 21]
      content: |
        # 交付规则
        - 承诺 10 天内交片。
        - 套餐之外的精修单价为 30 元。
        - 原始照片免费提供给顾客。
      causes:
        承诺 10 天内交片。: [16]
        套餐之外的精修单价为 30 元。: [12, 13, 14]
        原始照片免费提供给顾客。: [9, 10, 21]
    - path: entities/同行/金禧影楼
      because: [10]
      content: |
        # 金禧影楼
        - 附近的竞争对手，靠低价获客、后期高额加价盈利。
      causes:
        附近的竞争对手，靠低价获客、后期高额加价盈利。: [10]
    - path: entities/人物/修图师
      because: [16]
      content: |
        # 修图师
        - 有听力障碍，须用文字沟通。
        - 做事细致，日产量最多 25 张。
      causes:
        有听力障碍，须用文字沟通。: [16]
        做事细致，日产量最多 25 张。: [16]
    - path: preferences/owner/经营理念
      because: [10, 16]
      content: |
        - 后期追求自然，保留人物本来的面部特征。
        - 禁止向顾客强行推销。
      causes:
        后期追求自然，保留人物本来的面部特征。: [16]
        禁止向顾客强行推销。: [10]
    - path: preferences/owner/物料
      because: [19, 20]
      content: |
        - 价目表采用纵向长图形式。
        - 宣传品偏爱米白等暖色调。
      causes:
        价目表采用纵向长图形式。: [19, 20]
        宣传品偏爱米白等暖色调。: []
- at: 2026-04-07 03:00
  do: talk
  session: gear-and-backup
  policy: null
  messages:
  - user: 吓死我了，手到现在还是抖的。
  - assistant: 怎么了？人没事吧？
  - user: 人没事。那块红的移动硬盘早上咔咔响，读不出来了，三月份的活儿全在上头。幸亏卡还没清，一张没少。
  - assistant: 万幸。那块盘别再通电了。店里还有什么设备，一起盘一下？
  - user: 干活用的是尼康Z6二代，还有台老D750搁着救急，那台第二个卡槽是坏的。镜头我就爱使那支50定焦，变焦的嫌沉。灯是两盏神牛，不过没满百天的娃我从来不打闪，就靠朝北那扇大窗，店名就是这么来的。
  - assistant: 原来名字有这个来历。两台机器的快门数知道吗？
  - user: 不知道，这玩意儿上哪儿看？
  - assistant: 各给我一张刚拍的原图就行，信息都在文件里。
  - user: 放桌面那个文件夹了。
  - assistant: Z6二代按了十八万七千次，标称寿命是二十万，快到了。D750才六万出头。
    tools:
    - name: read_exif
      input:
        path: 桌面/样张
      output: Z6_2 ShutterCount=187214; D750 ShutterCount=61380
  - user: 那也等它真罢工再说，今年不添机身。分期我是不碰的，兜里有多少办多少事。
  - assistant: 那先解决存片。可以买台双盘位的NAS，两块8T互为镜像，四千二上下；也可以再买两块移动硬盘轮着拷，一千出头。
  - user: 便宜的那种今天不是刚领教过吗。买贵的。
  - assistant: 好。再定个规矩：片子在两个地方都有了，才能格卡。
  - user: 这条我贴墙上。
  - assistant: 贴在读卡器旁边最管用。客人的片子你一般留多久？
  - user: 稍等啊，有人上来问路。
  - assistant: 好的。
  - user: 找厕所的，一天来八个。说到哪儿了？
  - assistant: 说到旧片子留多久。
  - user: 没修的留半年，修好的一直留着。前年有家老爷子走了，儿女回来找那张单人照，我翻出来了，打那以后就不敢删。对了，小孩的片子不许往网盘上传，哪家的都不行。
  - assistant: 明白。镜头平时怎么放？
  - user: 就搁架子上，85那支里头已经长毛了。
  - assistant: 那是发霉了，要跟别的镜头隔开，尽早送去清洗。其余的放防潮箱，湿度设在45%左右。
  - user: 唉，又是钱。先吃饭去。
  - assistant: 去吧，压压惊。
  commit:
    memories:
    - path: entities/equipment/cameras
      because: [4, 9, 10, 22, 23]
      content: |
        # Cameras and lenses
        - The 85 mm lens has fungus.
        - Main body is a Nikon Z6 II, with a D750 as the spare.
        - The main body is near the end of its rated shutter life, at about 187,000 actuations.
        - No new body will be bought in 2026 unless the current one fails.
        - One memory card slot on the spare is faulty.
        - The spare has taken roughly 61,000 shots.
        - Lenses should be kept in a dry cabinet at roughly 45% humidity.
        - The equipment is not insured.
      causes:
        The 85 mm lens has fungus.: [22, 23]
        Main body is a Nikon Z6 II, with a D750 as the spare.: [4]
        The main body is near the end of its rated shutter life, at about 187,000 actuations.: [9]
        No new body will be bought in 2026 unless the current one fails.: [10]
        One memory card slot on the spare is faulty.: [4]
        The spare has taken roughly 61,000 shots.: [9]
        Lenses should be kept in a dry cabinet at roughly 45% humidity.: [23]
        The equipment is not insured.: []
    - path: entities/system/photo_storage
      because: [2, 3, 11, 12, 13, 14, 20]
      content: |
        # Photo storage
        - Retouched images are archived indefinitely; unedited ones for six months.
        - Decided on a two-bay NAS with mirrored 8 TB disks, costing about 4,200 yuan.
        - Cards are wiped only once two copies exist.
        - A portable drive failed on 2026-04-07, with no loss of photos.
        - The failed drive should be left unplugged.
      causes:
        Retouched images are archived indefinitely; unedited ones for six months.: [20]
        Decided on a two-bay NAS with mirrored 8 TB disks, costing about 4,200 yuan.: [11, 12]
        Cards are wiped only once two copies exist.: [13, 14]
        A portable drive failed on 2026-04-07, with no loss of photos.: [2]
        The failed drive should be left unplugged.: [3]
    - path: preferences/owner/shooting
      because: [4]
      content: |
        - Uses only natural light for babies under 100 days old.
        - Favours a 50 mm prime over heavier zooms.
        - Lights other sessions with two Godox strobes.
      causes:
        Uses only natural light for babies under 100 days old.: [4]
        Favours a 50 mm prime over heavier zooms.: [4]
        Lights other sessions with two Godox strobes.: [4]
    - path: preferences/owner/privacy
      because: [20]
      content: |
        - Pictures of children must never go to cloud storage.
      causes:
        Pictures of children must never go to cloud storage.: [20]
    - path: preferences/owner/money
      because: [10]
      content: |
        - Avoids buying on credit.
      causes:
        Avoids buying on credit.: [10]
    - path: entities/店铺/半窗照相馆
      because: [4]
      content: |
        # 半窗照相馆
        - 收入以儿童照和家庭合影为主，证件照用于引流。
        - 每周二店休。
        - 2019 年开业，位于青篱巷，面积约 90 平方米。
        - 团队由店主、一名修图师和一名兼职化妆师组成。
        - Named after its large north-facing window.
      causes:
        Named after its large north-facing window.: [4]
- at: 2026-04-22 07:00
  do: talk
  session: kindergarten-jobs
  policy: null
  messages:
  - user: 来活儿了！两家幼儿园同一天找上门，你说巧不巧。
  - assistant: 好事成双。一家一家说？
  - user: 小海螺，五个班一百四十六个娃，5月20号拍毕业照，一个娃88，带本册子。他们园长是我老客人，二胎满月就是我拍的。钱家委会收，拍完当天就结。
  - assistant: 另一家呢？
  - user: 榕树湾，三个班九十二个娃，5月27号，一个娃68，不要册子只要合影。公办的，得开发票走对公，说是要等到九月开学才打款。
  - assistant: 两家都在室外拍吗？
  - user: 前一家在操场，后一家院子在翻修，只能进礼堂。
  - assistant: 室外就得防下雨，建议跟园里把22号也占上，当备用。
  - user: 有道理，我这就说……园长回了，可以。
  - assistant: 真快。你以前拍过这么多孩子吗？
  - user: 你见过一筐螃蟹倒在地上吗？差不多就那样。
  - assistant: 有画面了。那肯定得有帮手。
  - user: 化妆的姑娘平时在药店上班，工作日来不了。我叫我表弟，一天给三百，他有辆面包车，合影的台阶正好让他拉。就是别让他碰相机，上回给我摔了个遮光罩。
  - assistant: 好。册子找谁做？
  - user: 我找找名片啊，不知道塞哪个抽屉了。
  - assistant: 慢慢找。
  - user: 找着了，厦门的鹭白印务。一本26，一百本起做，定稿以后十二天到货。他家印出来老是偏红，所以不管找谁印，我都得先见着样才让开机。
  - assistant: 小海螺的册子最晚什么时候要？
  - user: 6月26号毕业典礼上发。还有，榕树湾刚来消息，是九十七个，插班的没算进去。
  - assistant: 榕树湾改成97人。册子算上打样和返工的余量，6月5号之前得把定稿交给厂里。
  - user: 听着还挺宽裕。
  - assistant: 到时候可能就不觉得了。还有别的要交代吗？
  - user: 没了，今晚加个鸡腿。
  - assistant: 该加。
  commit:
    memories:
    - path: entities/客户/小海螺幼儿园
      because: [2, 6, 7, 8, 17, 18, 19]
      content: |
        # 小海螺幼儿园
        - 纪念册将于 6 月 26 日的典礼上发放。
        - 毕业照定于 2026-05-20 拍摄。
        - 遇雨顺延至 5 月 22 日。
        - 共 5 个班、146 名幼儿，人均收费 88 元，含纪念册。
        - 拍摄场地为户外操场。
        - 园长是照相馆的回头客。
        - 纪念册须在 6 月 5 日前交付印厂。
        - 费用由家长委员会在拍摄当日付清。
      causes:
        纪念册将于 6 月 26 日的典礼上发放。: [17, 18]
        毕业照定于 2026-05-20 拍摄。: [2]
        遇雨顺延至 5 月 22 日。: [7, 8]
        共 5 个班、146 名幼儿，人均收费 88 元，含纪念册。: [2]
        拍摄场地为户外操场。: [6]
        园长是照相馆的回头客。: [2]
        纪念册须在 6 月 5 日前交付印厂。: [19]
        费用由家长委员会在拍摄当日付清。: [2]
    - path: entities/客户/榕树湾幼儿园
      because: [4, 6, 18, 19]
      content: |
        # 榕树湾幼儿园
        - 因施工改在室内拍摄。
        - 参加拍摄的幼儿共 97 名。
        - 毕业照定于 2026-05-27 拍摄。
        - 仅拍集体照，人均收费 68 元。
        - 属公立园，需凭票转账，预计 9 月回款。
      causes:
        因施工改在室内拍摄。: [6]
        参加拍摄的幼儿共 97 名。: [18, 19]
        毕业照定于 2026-05-27 拍摄。: [4]
        仅拍集体照，人均收费 68 元。: [4]
        属公立园，需凭票转账，预计 9 月回款。: [4]
    - path: entities/人物/表弟
      because: [12]
      content: |
        # 表弟
        - 曾损坏配件，不可让其操作器材。
        - 外拍时担任帮工并负责运输，日薪 300 元。
      causes:
        曾损坏配件，不可让其操作器材。: [12]
        外拍时担任帮工并负责运输，日薪 300 元。: [12]
    - path: entities/人物/化妆师
      because: [12]
      content: |
        # 化妆师
        - 本职在药房，周一至周五无法到场。
      causes:
        本职在药房，周一至周五无法到场。: [12]
    - path: entities/供应商/鹭白印务
      because: [16]
      content: |
        # 鹭白印务
        - 成品存在色偏问题。
        - 厦门的相册厂，单价 26 元，起订量 100 册。
        - 生产加运输周期为 12 天。
        - 下单时需预付一半货款。
      causes:
        成品存在色偏问题。: [16]
        厦门的相册厂，单价 26 元，起订量 100 册。: [16]
        生产加运输周期为 12 天。: [16]
        下单时需预付一半货款。: []
    - path: preferences/owner/物料
      because: [16]
      content: |
        - 价目表采用纵向长图形式。
        - 宣传品偏爱米白等暖色调。
        - 批量印刷前必须亲自确认样品。
      causes:
        批量印刷前必须亲自确认样品。: [16]
- at: 2026-05-12 12:20
  do: talk
  session: lease
  policy: null
  messages:
  - user: 今天房东来了，坐下喝了三泡茶才开口，我就知道没好事。
  - assistant: 是房租的事？
  - user: 嗯。合同七月底到期，现在一个月四千五，她张口就要五千五。老太太七十多了，不用微信，有事得上门说。人倒不坏，封控那阵免过我仨月。空调外机她也提了，说滴水滴到一楼，让我月底前修好。
  - assistant: 涨得不少。你有别的地方可去吗？
  - user: 下午赌气去看了两处，腿都走细了。
  - assistant: 说来听听。
  - user: 一处在东岸广场里头，六十平，七千，有电梯，可是一扇窗都没有。一处在旧糖厂文创园，一百二十平，四千八，顶高光也好，就是离闺女学校骑车要四十分钟。
  - assistant: 哪处让你动心？
  - user: 头一处想都不用想，没窗我拍什么。第二处是真眼馋，可接孩子来不及，也算了。
  - assistant: 那就是想留下。我看看客人都从哪儿来，心里好有个数。
  - user: 这也看得出来？
  - assistant: 订单里有地址。百分之六十四的客人住在离店两公里以内，搬远了多半留不住。另外重新装一个棚，少说也得八万。
    tools:
    - name: read_file
      input:
        path: 账本/订单地址.csv
      output: 2公里内,64%; 2至5公里,23%; 5公里以上,13%
  - user: 这话可不能让她听见。
  - assistant: 当然。你可以拿年限换价钱：提出一签三年，每月五千，中间不再涨。
  - user: 就这么谈。实在不行五千二我也认，再多免谈。
  - assistant: 除了价钱，还有想一块儿提的吗？
  - user: 楼梯。又陡又没扶手，来拍全家福的老人都是被架上来的，我每回心都提着。装扶手的钱我出，她点个头就行。
  - assistant: 这对她的房子也是好事。要不要我写份说辞？
  - user: 要。不过谈钱我嘴笨，一紧张就先让步，得拉上我姐，她是干会计的，店里的税一直是她帮着报。
  - assistant: 好，我写成几句好记的。
  - user: 你说我拎点什么去？空手不好看。
  - assistant: 应季的水果就挺好，不显得刻意。
  - user: 也是，到时候路上看吧。困了。
  - assistant: 早点休息。
  commit:
    memories:
    - path: entities/合同/店面租约
      because: [2, 11, 13, 14]
      content: |
        # 店面租约
        - 可接受的最高月租为 5200 元。
        - 现行月租 4500 元，2026-07-31 期满。
        - 计划提议以每月 5000 元锁定三年。
        - 房东要求涨至 5500 元。
        - 搬迁的装修费用估计不低于 8 万元。
      causes:
        可接受的最高月租为 5200 元。: [14]
        现行月租 4500 元，2026-07-31 期满。: [2]
        计划提议以每月 5000 元锁定三年。: [13, 14]
        房东要求涨至 5500 元。: [2]
        搬迁的装修费用估计不低于 8 万元。: [11]
    - path: entities/人物/房东
      because: [2, 11, 12]
      content: |
        # 房东
        - 疫情期间曾减免三个月租金。
        - 年逾七旬，只能当面联系。
        - 不可向其透露客源依赖现址的情况。
      causes:
        疫情期间曾减免三个月租金。: [2]
        年逾七旬，只能当面联系。: [2]
        不可向其透露客源依赖现址的情况。: [11, 12]
    - path: entities/店铺/半窗照相馆
      because: [2, 11, 16]
      content: |
        # 半窗照相馆
        - 收入以儿童照和家庭合影为主，证件照用于引流。
        - 每周二店休。
        - 2019 年开业，位于青篱巷，面积约 90 平方米。
        - 团队由店主、一名修图师和一名兼职化妆师组成。
        - Named after its large north-facing window.
        - 近三分之二的顾客来自周边 2 公里。
        - 楼梯对年长顾客不安全，店主愿自费加装扶手。
        - 空调漏水，须在 5 月内维修。
      causes:
        近三分之二的顾客来自周边 2 公里。: [11]
        楼梯对年长顾客不安全，店主愿自费加装扶手。: [16]
        空调漏水，须在 5 月内维修。: [2]
    - path: entities/地点/备选店面
      because: [6, 8]
      content: |
        # 备选店面
        - 旧糖厂文创园因不便接送女儿而放弃。
        - 东岸广场因缺少自然采光被排除。
      causes:
        旧糖厂文创园因不便接送女儿而放弃。: [6, 8]
        东岸广场因缺少自然采光被排除。: [6, 8]
    - path: entities/人物/姐姐
      because: [18]
      content: |
        # 姐姐
        - 从事财务工作，负责照相馆的纳税申报。
        - 将陪同参加续租谈判。
      causes:
        从事财务工作，负责照相馆的纳税申报。: [18]
        将陪同参加续租谈判。: [18]
    - path: profile
      because: [17, 18, 19]
      content: |
        # 店主
        - 育有一女，在读小学三年级（截至 2026-03-02）
        - 在泉州经营半窗照相馆（截至 2026-03-02）
        - 因过度劳累患上腰部疾病（截至 2026-03-02）
        - 创业前有八年报社摄影记者经历（截至 2026-03-02）
        - 大学所学专业为新闻传播（截至 2026-03-02）
        - 不擅长议价，容易妥协（截至 2026-05-12）
        - 谈判前希望助手备好话术（截至 2026-05-12）
      causes:
        不擅长议价，容易妥协（截至 2026-05-12）: [18]
        谈判前希望助手备好话术（截至 2026-05-12）: [17, 18, 19]
- at: 2026-06-02 08:15
  do: talk
  session: complaint
  policy: null
  messages:
  - user: 气得我午饭都没吃。你帮我看看这事到底赖谁。
  - assistant: 先喝口水，慢慢说。
  - user: 上个月拍周岁的那对双胞胎，他们妈在点评上给了一颗星。说我没问她就把娃的照片发了小红书，又说片子晚了六天。晚是真晚，毕业照全压在修图的一个人身上，他手腕都累出腱鞘炎了。
  - assistant: 发照片之前问过她吗？
  - user: 我记得是问过的呀……你等我翻翻。
  - assistant: 好，看看原话是怎么说的。
  - user: 问的是孩子奶奶，奶奶说好好好。当妈的压根不知道。帖子我刚删了。
  - assistant: 那这件事是店里理亏。不满十四周岁孩子的照片属于敏感个人信息，公开得父母或者监护人同意，奶奶随口答应不算数。
  - user: 行，我认。那现在咋办？
  - assistant: 你想先在评论底下回，还是先给她打电话？
  - user: 打电话，我今晚就打。道歉这种事打字没诚意。钱全退给她，差评删不删随她，我不求人删，也从来不花钱刷好评。
  - assistant: 这个态度很好。往后建议加一张授权单，拍之前让家长勾，没勾的一律当作不同意。
  - user: 加。勾了的我送两张精修。
  - assistant: 好，我来拟。交片的时间要不要也改一改？
  - user: 你觉得呢？我现在脑子是木的。
  - assistant: 五、六两个月对外说十五天，其余月份还是十天。
  - user: 就这样吧。另外证件照以后我自己修，让他缓缓。
  - assistant: 好。毕业照那边还顺利吗？
  - user: 小海螺那天果然下大雨，用上备用那天了。册子昨天已经发给厂里，加上老师的一共订了一百六十本。榕树湾倒是照常拍的，就是有三个娃出水痘没来，10号到店里补。
  - assistant: 这阵子真够你忙的。
  - user: 你说我是不是不适合当老板？
  - assistant: 出了错肯认、肯改，这就不容易了。别拿一条评价给自己下结论。
  - user: 就你会说。我下楼吃碗面。
  - assistant: 去吧，吃饱了再说。
  commit:
    memories:
    - path: entities/event/twins_complaint
      because: [2, 6, 7, 10]
      content: |
        # Complaint over the twins' photos
        - The owner will apologise by phone on the evening of 2026-06-02.
        - The mother left a one-star review after her children's pictures were posted without her consent.
        - The post has been taken down.
        - Only the grandmother had agreed to publication.
        - The order was delivered six days late because of the graduation backlog.
        - The family will get a full refund.
        - The family had been customers for several years.
      causes:
        The owner will apologise by phone on the evening of 2026-06-02.: [10]
        The mother left a one-star review after her children's pictures were posted without her consent.: [2, 6]
        The post has been taken down.: [6]
        Only the grandmother had agreed to publication.: [6, 7]
        The order was delivered six days late because of the graduation backlog.: [2]
        The family will get a full refund.: [10]
        The family had been customers for several years.: []
    - path: preferences/owner/privacy
      because: [7, 11, 12, 13]
      content: |
        - Pictures of children must never go to cloud storage.
        - Clients who allow publication receive two extra retouched images.
        - Parents opt in on a release form before the shoot; the default is no.
        - The assistant is to draft the release form.
        - Publishing images of under-14s requires a guardian's permission.
      causes:
        Clients who allow publication receive two extra retouched images.: [12]
        Parents opt in on a release form before the shoot; the default is no.: [11, 12]
        The assistant is to draft the release form.: [13]
        Publishing images of under-14s requires a guardian's permission.: [7]
    - path: preferences/owner/reviews
      because: [10]
      content: |
        - Neither buys positive ratings nor asks for negative ones to be removed.
      causes:
        Neither buys positive ratings nor asks for negative ones to be removed.: [10]
    - path: entities/规则/交付
      because: [15, 16]
      content: |
        # 交付规则
        - 套餐之外的精修单价为 30 元。
        - 原始照片免费提供给顾客。
        - Turnaround is 15 days in May and June and 10 days otherwise.
      causes:
        Turnaround is 15 days in May and June and 10 days otherwise.: [15, 16]
    - path: entities/人物/修图师
      because: [2, 16]
      content: |
        # 修图师
        - 有听力障碍，须用文字沟通。
        - 做事细致，日产量最多 25 张。
        - No longer handles ID photos, which the owner now edits.
        - Has a wrist injury from overwork.
      causes:
        No longer handles ID photos, which the owner now edits.: [16]
        Has a wrist injury from overwork.: [2]
    - path: entities/客户/小海螺幼儿园
      because: [18]
      content: |
        # 小海螺幼儿园
        - 纪念册将于 6 月 26 日的典礼上发放。
        - 共 5 个班、146 名幼儿，人均收费 88 元，含纪念册。
        - 拍摄场地为户外操场。
        - 园长是照相馆的回头客。
        - 费用由家长委员会在拍摄当日付清。
        - 160 albums were ordered on 2026-06-01, including staff copies.
        - Rain moved the shoot to the fallback date.
      causes:
        160 albums were ordered on 2026-06-01, including staff copies.: [18]
        Rain moved the shoot to the fallback date.: [18]
    - path: entities/客户/榕树湾幼儿园
      because: [18]
      content: |
        # 榕树湾幼儿园
        - 因施工改在室内拍摄。
        - 参加拍摄的幼儿共 97 名。
        - 毕业照定于 2026-05-27 拍摄。
        - 仅拍集体照，人均收费 68 元。
        - 属公立园，需凭票转账，预计 9 月回款。
        - Three children who were off sick will be photographed at the studio on 10 June.
      causes:
        Three children who were off sick will be photographed at the studio on 10 June.: [18]
- at: 2026-06-23 02:40
  do: talk
  session: summer-plans
  policy: null
  messages:
  - user: 好些天没来了，有好消息，猜猜是哪件。
  - assistant: 房子谈下来了？
  - user: 签了！五千一，三年不动。扶手她不光答应，还要出一半，说她自己爬着也费劲。我姐全程没让我张嘴。还有双胞胎他们妈，自己把一颗星改成了四颗，退的钱死活没收。
  - assistant: 两件都是好消息，恭喜。
  - user: 我昨晚高兴得追剧追到一点。
  - assistant: 难得放松。册子到了吗？
  - user: 到了，颜色这回没毛病，可是有九本掉页，厂里认赔，说后天补到。明年换一家，不跟他们耗了。
  - assistant: 时间很紧，到了记得逐本翻一遍。暑假有什么打算？
  - user: 正想问你呢，天一热就没人上门，愁。
  - assistant: 两个方向：一是给游客拍簪花写真，二是开个教孩子拍照的小班。
  - user: 前一个满大街都是，大太阳底下追着人跑，我这腰也不答应。后一个行，我本来就有教师资格证，考完一天没用过。
  - assistant: 那可以收八个孩子，上六次课，每人680。
  - user: 八个看不过来，六个。别的照你的。放礼拜四上午，7月9号开头一回。
  - assistant: 孩子们用什么拍？
  - user: 家里的旧手机就行，别让家长为这个买相机。
  - assistant: 好。课的名字想好了吗？
  - user: 没有，起名比拍照难。
  - assistant: 不急，回头我多想几个给你挑。别的安排有变化吗？
  - user: 有。闺女放假去她外婆家，七八两个月下午不用空那一个钟头了。歇的那天往后换成礼拜一，理疗的大夫只有那天坐诊。八月十号到十六号关门，带她去趟青海，答应两年了。修图的下个月起加五百，到五千三，这半年难为他了。
  - assistant: 都记下了。定金要不要跟着调？
  - user: 先不聊这个，我还没想过。
  - assistant: 好。那我把小班的招生文案写出来：六个名额，每周四上午，680元六次。
  - user: 写吧。哎，楼下那只猫又上来了，趴我背景布上不走。
  - assistant: 看来它也想拍一组。
  - user: 它可没钱。回聊。
  commit:
    memories:
    - path: entities/合同/店面租约
      because: [2]
      content: |
        # 店面租约
        - 搬迁的装修费用估计不低于 8 万元。
        - 已续约三年，月租固定为 5100 元。
      causes:
        已续约三年，月租固定为 5100 元。: [2]
    - path: entities/人物/姐姐
      because: [2]
      content: |
        # 姐姐
        - 从事财务工作，负责照相馆的纳税申报。
        - 代店主出面谈成了续租。
      causes:
        代店主出面谈成了续租。: [2]
    - path: entities/店铺/半窗照相馆
      because: [2, 8, 18]
      content: |
        # 半窗照相馆
        - 收入以儿童照和家庭合影为主，证件照用于引流。
        - 2019 年开业，位于青篱巷，面积约 90 平方米。
        - 团队由店主、一名修图师和一名兼职化妆师组成。
        - Named after its large north-facing window.
        - 近三分之二的顾客来自周边 2 公里。
        - 空调漏水，须在 5 月内维修。
        - 2026-08-10 至 08-16 因母女出游暂停营业。
        - 楼梯将加装扶手，费用与房东平摊。
        - 为配合店主治疗，店休日改为每周一。
        - 高温季节客流稀少。
      causes:
        2026-08-10 至 08-16 因母女出游暂停营业。: [18]
        楼梯将加装扶手，费用与房东平摊。: [2]
        为配合店主治疗，店休日改为每周一。: [18]
        高温季节客流稀少。: [8]
    - path: entities/event/twins_complaint
      because: [2]
      content: |
        # Complaint over the twins' photos
        - The owner will apologise by phone on the evening of 2026-06-02.
        - The mother left a one-star review after her children's pictures were posted without her consent.
        - The post has been taken down.
        - Only the grandmother had agreed to publication.
        - The order was delivered six days late because of the graduation backlog.
        - The family had been customers for several years.
        - 顾客谢绝了退款，并主动上调评分至四星。
      causes:
        顾客谢绝了退款，并主动上调评分至四星。: [2]
    - path: entities/供应商/鹭白印务
      because: [6, 7]
      content: |
        # 鹭白印务
        - 成品存在色偏问题。
        - 厦门的相册厂，单价 26 元，起订量 100 册。
        - 生产加运输周期为 12 天。
        - 下单时需预付一半货款。
        - 2027 年起不再合作。
        - 补发的册子到货后需全数检查。
        - 本批有 9 册装订不良，承诺 6 月 25 日补齐。
      causes:
        2027 年起不再合作。: [6]
        补发的册子到货后需全数检查。: [7]
        本批有 9 册装订不良，承诺 6 月 25 日补齐。: [6]
    - path: entities/项目/暑期摄影班
      because: [11, 12, 14, 16, 17, 21]
      content: |
        # 暑期儿童摄影班
        - 学员使用闲置手机，无需购置器材。
        - 限招 6 人。
        - 课程名称待定，由助手提供候选。
        - 2026-07-09 开课，每周四上午进行。
        - 共 6 节，学费 680 元。
        - 结课时将在店内举办学员作品展。
      causes:
        学员使用闲置手机，无需购置器材。: [14]
        限招 6 人。: [12, 21]
        课程名称待定，由助手提供候选。: [16, 17]
        2026-07-09 开课，每周四上午进行。: [12, 21]
        共 6 节，学费 680 元。: [11, 12, 21]
        结课时将在店内举办学员作品展。: []
    - path: preferences/owner/排期
      because: [18]
      content: |
        - 单日接待上限为 4 场。
        - 相邻场次之间预留 40 分钟缓冲。
        - 上学期间 16:30 至 17:30 不排拍摄，7、8 月不受此限。
      causes:
        上学期间 16:30 至 17:30 不排拍摄，7、8 月不受此限。: [18]
    - path: preferences/owner/经营理念
      because: [9, 10]
      content: |
        - 后期追求自然，保留人物本来的面部特征。
        - 禁止向顾客强行推销。
        - 不做游客旅拍，认为竞争激烈且体力吃不消。
      causes:
        不做游客旅拍，认为竞争激烈且体力吃不消。: [9, 10]
    - path: entities/人物/修图师
      because: [18]
      content: |
        # 修图师
        - 有听力障碍，须用文字沟通。
        - 做事细致，日产量最多 25 张。
        - No longer handles ID photos, which the owner now edits.
        - Has a wrist injury from overwork.
        - 7 月起月薪上调至 5300 元。
      causes:
        7 月起月薪上调至 5300 元。: [18]
    - path: profile
      because: [10]
      content: |
        # 店主
        - 育有一女，在读小学三年级（截至 2026-03-02）
        - 在泉州经营半窗照相馆（截至 2026-03-02）
        - 因过度劳累患上腰部疾病（截至 2026-03-02）
        - 创业前有八年报社摄影记者经历（截至 2026-03-02）
        - 大学所学专业为新闻传播（截至 2026-03-02）
        - 不擅长议价，容易妥协（截至 2026-05-12）
        - 谈判前希望助手备好话术（截至 2026-05-12）
        - 具备任教资质，但从未教过课（截至 2026-06-23）
      causes:
        具备任教资质，但从未教过课（截至 2026-06-23）: [10]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
