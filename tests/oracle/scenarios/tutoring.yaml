# Invented, model-written content with model-labelled causes. The owner of a small children's art school in China runs it
# with an assistant. The talk is in Chinese; five sessions write their memories in Chinese and two in English.
# `causes` has each new line and the messages that said it; a line with none was made up by the model.
name: tutoring
actors: [default/owner]
steps:
- at: 2026-02-24 02:10
  do: talk
  session: spring-term
  policy: null
  messages:
  - user: 在吗？年过完了，脑子还没回来，帮我捋捋开学的事。
  - assistant: 在的，新年好。先说说您这边是什么情况？
  - user: 我在绍兴开了个教小孩画画的地方，叫小满画室，一九年开的，就在柳桥小区底商二楼。我自己是学版画出来的，之前在出版社给童书做了六年美编。现在八十六个娃，账是我记，地也是我拖。
  - assistant: 一个人顶好几个人啊。班是怎么分的？
  - user: 四到六岁的叫芽芽班，七到九岁的叫青苗班，再大的去素描班。芽芽一回一个钟头，多了坐不住，另外两个都是一个半。
  - assistant: 一个班最多放几个孩子？
  - user: 这正是我头疼的，去年来一个收一个，有一回我转个身，一个娃把另一个娃的耳朵涂绿了。
  - assistant: 那最小的那档建议六个封顶，其余的十个。
  - user: 行，就照这个卡死。
  - assistant: 上课都是您自己来吗？
  - user: 那我早没了。有个全职的姑娘，学前教育毕业的，小的全归她，哄孩子一绝，就是一见家长就脸红说不出话。还有个研究生只有周六来，带素描，一节给他一百八。
  - assistant: 明白了。开学想定哪天，二月二十八还是三月七号？
  - user: 后面那个吧，好些人还在老家没回来。
  - assistant: 好。还有别的要先交代的吗？
  - user: 教室就两间，朝南那间有水池，动颜料的课只能排那儿。等下，有人敲门。
  - assistant: 您先忙。
  - user: 送水的。说到哪了？哦，我这儿有条死规矩，老师不许动手改孩子的画，画成啥样是啥样。我小时候一张画被老师改完拿了奖，到现在想起来都别扭。还有你以后给我东西别整表格，我全在手机上看，一拉就乱。
  - assistant: 记下了。给家长的通知要正式一点，还是像平时聊天？
  - user: 你写两句我瞅瞅。
  - assistant: 一种是“尊敬的各位家长，兹定于”，另一种是“好久不见，孩子们的围裙都洗好啦”。
  - user: 第二种。头一种像物业来催费的。
  - assistant: 那我按三月七号开课写一版，一会儿给您看。
  - user: 不急，我先去把门口的福字揭了。
  - assistant: 好，慢点，别把墙皮带下来。
  commit:
    memories:
    - path: profile
      because: [2]
      content: |
        # 画室经营者
        - 曾从事儿童图书美术编辑工作六年（截至2026-02-24）
        - 在绍兴经营少儿美术机构小满画室（截至2026-02-24）
        - 专业背景为版画（截至2026-02-24）
        - 持有美术教师资格证（截至2026-02-24）
      causes:
        曾从事儿童图书美术编辑工作六年（截至2026-02-24）: [2]
        在绍兴经营少儿美术机构小满画室（截至2026-02-24）: [2]
        专业背景为版画（截至2026-02-24）: [2]
        持有美术教师资格证（截至2026-02-24）: []
    - path: entities/organization/xiaoman_studio
      because: [2, 11, 12, 14, 21]
      content: |
        # 小满画室
        - 春季学期于2026-03-07开始。
        - 在读学员86人。
        - 共两个教室，色彩课须使用带水槽的南侧教室。
        - 创办于2019年，位于柳桥小区沿街商铺二层。
      causes:
        春季学期于2026-03-07开始。: [11, 12, 21]
        在读学员86人。: [2]
        共两个教室，色彩课须使用带水槽的南侧教室。: [14]
        创办于2019年，位于柳桥小区沿街商铺二层。: [2]
    - path: entities/course/classes
      because: [4, 6, 7, 8]
      content: |
        # 班级设置
        - 芽芽班限额6人，其他班级限额10人。
        - 按年龄分三级：芽芽班4-6岁、青苗班7-9岁、素描班10岁及以上。
        - 幼儿每课时60分钟，其余90分钟。
        - 2025年招生未设上限，课堂曾难以照看。
      causes:
        芽芽班限额6人，其他班级限额10人。: [7, 8]
        按年龄分三级：芽芽班4-6岁、青苗班7-9岁、素描班10岁及以上。: [4]
        幼儿每课时60分钟，其余90分钟。: [4]
        2025年招生未设上限，课堂曾难以照看。: [6]
    - path: entities/person/full_time_teacher
      because: [10]
      content: |
        # 全职老师
        - 善于安抚幼儿，但不擅长与家长沟通。
        - 幼教专业出身，负责低龄段教学。
      causes:
        善于安抚幼儿，但不擅长与家长沟通。: [10]
        幼教专业出身，负责低龄段教学。: [10]
    - path: entities/person/sketch_teacher
      because: [10]
      content: |
        # 素描老师
        - 课酬为每节180元。
        - 在读硕士，仅周六兼职授课。
      causes:
        课酬为每节180元。: [10]
        在读硕士，仅周六兼职授课。: [10]
    - path: preferences/owner/teaching
      because: [16]
      content: |
        - 坚持保留学生作品原貌，禁止教师代笔，这源于自己的童年经历。
      causes:
        坚持保留学生作品原貌，禁止教师代笔，这源于自己的童年经历。: [16]
    - path: preferences/owner/writing
      because: [16, 19, 20]
      content: |
        - 面向家长的文案偏好亲切的口语风格，不要公文腔。
        - 习惯用手机阅读，回复中应避免表格。
      causes:
        面向家长的文案偏好亲切的口语风格，不要公文腔。: [19, 20]
        习惯用手机阅读，回复中应避免表格。: [16]
- at: 2026-03-17 13:20
  do: talk
  session: fees-and-refunds
  policy: null
  messages:
  - user: 刚下课，饭还没吃，先跟你吐个槽。今天又有人跟我讲价，跟买菜似的。
  - assistant: 辛苦了。现在是怎么收的？
  - user: 一期十六次，芽芽一千六，青苗一千九百二，素描两千四，纸笔颜料都算在里头了。家里俩孩子一块儿来的，老二打八五折。钱都进农商行那个监管户，上完一个月才放一个月给我。
  - assistant: 对方想让您便宜多少？
  - user: 她说一口气交两年，让我给个七折。说实话我心动了三秒钟。
  - assistant: 这个不能接。校外培训一次收费不能跨三个月以上，非学科类也不能超过五千元。您一期十六周其实也超了，最好拆成两回交，每回八次。
  - user: 啊？那我一直是错的？拆拆拆，下个月就拆。
  - assistant: 现在改来得及。请假的一般怎么处理？
  - user: 没处理，全看我那天心情。
  - assistant: 那可以定一条：头天晚上八点前说的给补，一期最多补两回。
  - user: 三回吧，小孩冬天一感冒就是一串。八点可以。
  - assistant: 中途不学了的呢？
  - user: 没上的照原价折算退，不扣手续费，一个礼拜之内到账。我姐老说我傻，她是干会计的，每个季度帮我报税，不要钱，就是得听她念叨。
  - assistant: 有人肯念叨也是福气。您要不要先吃点东西？
  - user: 点了馄饨，骑手还在两公里外转圈。
  - assistant: 那趁这会儿问一句，试听收钱吗？
  - user: 以前不收，约十个来三个。现在收二十九块九，报了名就抵掉，基本都来。
  - assistant: 来的人多半是从哪儿知道您的？
  - user: 十个里七个是老家长带来的。去年在短视频上砸了三千块，就招来一个，还退了，这辈子不投了。
  - assistant: 那今天这位，要我帮您想想怎么回吗？
  - user: 不用，我自己说。对了，过了晚上九点半家长的消息我是不回的，得陪我闺女，她初二了，正是难搞的时候。
  - assistant: 应该的，谁都得有下班的时候。
  - user: 馄饨到了，汤洒了一半。
  - assistant: 快吃吧，剩下那一半别再凉了。
  commit:
    memories:
    - path: entities/policy/tuition
      because: [2, 4, 5, 6, 16]
      content: |
        # 收费
        - 体验课29.9元，可冲抵学费。
        - 自4月起每期学费分两次收取，每次8节。
        - 每期16节：芽芽班1600元，青苗班1920元，素描班2400元。
        - 按规定预收费不得超过3个月或5000元。
        - 同一家庭第二个孩子优惠15%。
        - 画材不另行收费。
        - 有家长提出预付两年换取30%折扣，因不合规不宜接受。
      causes:
        体验课29.9元，可冲抵学费。: [16]
        自4月起每期学费分两次收取，每次8节。: [5, 6]
        每期16节：芽芽班1600元，青苗班1920元，素描班2400元。: [2]
        按规定预收费不得超过3个月或5000元。: [5]
        同一家庭第二个孩子优惠15%。: [2]
        画材不另行收费。: [2]
        有家长提出预付两年换取30%折扣，因不合规不宜接受。: [4, 5]
    - path: entities/policy/leave_and_refund
      because: [8, 9, 10, 12]
      content: |
        # 请假与退费
        - 退学时剩余课时全额返还，7日内完成。
        - 每期补课上限为3次。
        - 2026年3月之前缺课处理没有固定规则。
        - 须在上课前一日20:00前请假方可补课。
        - 病假需提供医院证明。
      causes:
        退学时剩余课时全额返还，7日内完成。: [12]
        每期补课上限为3次。: [10]
        2026年3月之前缺课处理没有固定规则。: [8]
        须在上课前一日20:00前请假方可补课。: [9, 10]
        病假需提供医院证明。: []
    - path: entities/organization/xiaoman_studio
      because: [2, 18]
      content: |
        # 小满画室
        - 预收学费由农商银行托管，按月拨付。
        - 春季学期于2026-03-07开始。
        - 在读学员86人。
        - 共两个教室，色彩课须使用带水槽的南侧教室。
        - 创办于2019年，位于柳桥小区沿街商铺二层。
        - 约70%的生源来自口碑转介绍。
      causes:
        约70%的生源来自口碑转介绍。: [18]
        预收学费由农商银行托管，按月拨付。: [2]
    - path: entities/person/sister
      because: [12]
      content: |
        # 姐姐
        - 从事财务工作，无偿为画室办理季度纳税申报。
      causes:
        从事财务工作，无偿为画室办理季度纳税申报。: [12]
    - path: preferences/owner/business
      because: [18, 20]
      content: |
        - 21:30之后不处理家长信息。
        - 因此前效果很差，不再购买短视频广告。
      causes:
        21:30之后不处理家长信息。: [20]
        因此前效果很差，不再购买短视频广告。: [18]
    - path: profile
      because: [20]
      content: |
        # 画室经营者
        - 曾从事儿童图书美术编辑工作六年（截至2026-02-24）
        - 在绍兴经营少儿美术机构小满画室（截至2026-02-24）
        - 专业背景为版画（截至2026-02-24）
        - 持有美术教师资格证（截至2026-02-24）
        - 有一个读八年级的女儿（截至2026-03-17）
      causes:
        有一个读八年级的女儿（截至2026-03-17）: [20]
- at: 2026-04-21 06:40
  do: talk
  session: supplies-and-safety
  policy: null
  messages:
  - user: 下了一个礼拜雨，纸都是软的，人也是。以后一回最多囤一个月的，再多就是给霉菌买的。
  - assistant: 这种天最磨人了。今天想弄点什么？
  - user: 进货。纸一直在城北的文澜纸行拿，满五百给送，月底一起结，老板耳朵背，打电话没用，得发字。颜料是义乌的彩禾，便宜，可是得先打钱，路上要走四天。
  - assistant: 我看了库存表：水粉纸还有十一包，够用；白颜料只剩两瓶了。
    tools:
    - name: read_sheet
      input:
        path: 库存.csv
      output: 水粉纸,11包;白色颜料,2瓶;黑色颜料,19瓶
  - user: 又是它。我都怀疑他们是拿来喝的。
  - assistant: 要不以后白的剩到六瓶就下单，一回二十四瓶？
  - user: 成。
  - assistant: 黏土也在彩禾拿吗？
  - user: 再也不了，上回那批一开盖冲鼻子，我整箱退了。青苗班那对双胞胎里的弟弟碰了一下，手背就起疹子，他对乳胶也不行，气球手套都不能沾。打那以后，要上孩子手的东西，没检测报告再便宜我也不要。
  - assistant: 孩子后来没事吧？
  - user: 抹了药两天就退了，他妈在前台抽屉里给他留了一瓶西替利嗪。我是吓得一宿没睡。不说这个了，一说心还跳。
  - assistant: 好，不说了。还有别的事吗？
  - user: 昨天消防来了，转了一圈，说三个灭火器有俩过期，后楼梯让我的画架堵了，限我五月十号前弄好。应急灯倒是没毛病。
  - assistant: 画架有别的地方放吗，阳台还是储藏间？
  - user: 阳台漏雨，只能是另一个了。
  - assistant: 灭火器换四公斤的干粉就行，以后每个月一号看一眼压力表，指针在绿区就正常。
  - user: 我一直以为那个表是装饰。
  - assistant: 很多人都这么以为。来的人态度还好吗？
  - user: 挺客气，还夸墙上那只长颈鹿画得好。其实那是条狗。
  - assistant: 作者听了不知道该不该高兴。他们问到接送了吗？
  - user: 问了，这个我不怵。八岁以下必须大人上楼签字才放人，换人来接得先在微信上跟我说。保险也买着呢，一个娃一年三十五，八月底到期。倒是我自己，搬那几个画架把腰间盘的老毛病又勾起来了。
  - assistant: 那剩下的别自己搬了。
  - user: 知道了，你跟我妈一个口气。
  commit:
    memories:
    - path: entities/supplier/wenlan_paper
      because: [2]
      content: |
        # Wenlan Paper
        - The owner is hard of hearing, so orders should be sent as text.
        - Paper supplier in the north of the city, settled monthly.
        - Delivers orders of 500 yuan or more.
      causes:
        The owner is hard of hearing, so orders should be sent as text.: [2]
        Paper supplier in the north of the city, settled monthly.: [2]
        Delivers orders of 500 yuan or more.: [2]
    - path: entities/supplier/caihe
      because: [2, 3, 5, 6, 8]
      content: |
        # Caihe
        - No longer used for clay after a strong-smelling batch was returned.
        - Low-cost paint vendor in Yiwu.
        - Stock of its white paint was down to two bottles on 2026-04-21.
        - Requires prepayment; shipping takes four days.
        - White paint is reordered in lots of 24 when stock falls to 6 bottles.
      causes:
        No longer used for clay after a strong-smelling batch was returned.: [8]
        Low-cost paint vendor in Yiwu.: [2]
        Stock of its white paint was down to two bottles on 2026-04-21.: [3]
        Requires prepayment; shipping takes four days.: [2]
        White paint is reordered in lots of 24 when stock falls to 6 bottles.: [5, 6]
    - path: entities/person/younger_twin
      because: [8, 10]
      content: |
        # Younger twin
        - Has a latex allergy and must avoid balloons and gloves.
        - His antihistamine is kept at reception.
        - Pupil in the Qingmiao class who developed a rash from modelling clay.
      causes:
        Has a latex allergy and must avoid balloons and gloves.: [8]
        His antihistamine is kept at reception.: [10]
        Pupil in the Qingmiao class who developed a rash from modelling clay.: [8]
    - path: entities/facility/safety
      because: [12, 13, 14, 15, 20]
      content: |
        # Safety
        - Children under 8 are released only against an adult's signature.
        - A different pickup person must be announced in advance on WeChat.
        - Fire inspection on 2026-04-20 found two expired extinguishers and a blocked rear staircase.
        - Easels will be moved to the storeroom.
        - Deadline for correcting the violations is 2026-05-10.
        - Pressure gauges should be checked on the first of each month.
        - Pupil insurance costs 35 yuan per head annually and lapses at the end of August.
        - Evacuation drills are held once a term.
      causes:
        Children under 8 are released only against an adult's signature.: [20]
        A different pickup person must be announced in advance on WeChat.: [20]
        Fire inspection on 2026-04-20 found two expired extinguishers and a blocked rear staircase.: [12]
        Easels will be moved to the storeroom.: [13, 14]
        Deadline for correcting the violations is 2026-05-10.: [12]
        Pressure gauges should be checked on the first of each month.: [15]
        Pupil insurance costs 35 yuan per head annually and lapses at the end of August.: [20]
        Evacuation drills are held once a term.: []
    - path: preferences/owner/purchasing
      because: [0, 8]
      content: |
        - Keeps no more than a month's supply of paper because of damp.
        - Buys materials for children only if they come with a test certificate, regardless of price.
      causes:
        Buys materials for children only if they come with a test certificate, regardless of price.: [8]
        Keeps no more than a month's supply of paper because of damp.: [0]
    - path: profile
      because: [20]
      content: |
        # 画室经营者
        - 曾从事儿童图书美术编辑工作六年（截至2026-02-24）
        - 在绍兴经营少儿美术机构小满画室（截至2026-02-24）
        - 专业背景为版画（截至2026-02-24）
        - 持有美术教师资格证（截至2026-02-24）
        - 有一个读八年级的女儿（截至2026-03-17）
        - Has a recurring lumbar disc problem (as of 2026-04-21)
      causes:
        Has a recurring lumbar disc problem (as of 2026-04-21): [20]
- at: 2026-05-19 12:30
  do: talk
  session: exhibition
  policy: null
  messages:
  - user: 我又想一出是一出了，你先别拦我。
  - assistant: 不拦，您说。
  - user: 我想给孩子们办个正经画展，就叫《我家门口》，每人一张，不挑不评奖，谁都上墙。我最烦给小孩的画排一二三，考级我也从来不组织。
  - assistant: 这个题目好。有地方了吗？
  - user: 问了两家。银河商场中庭一天要两千，人是多；区图书馆一楼不要钱，就是不许钉钉子，也不许摆招生的东西，下午五点就关门。
  - assistant: 您心里偏哪边？
  - user: 安静的那家。我又不是去摆摊的。
  - assistant: 什么时候办？
  - user: 六月十三、十四两天。不对，我看岔了，那个周末人家有讲座，是二十七、二十八。
  - assistant: 画打算怎么装？
  - user: 你给算算，我一看数字就犯困。
  - assistant: 木框一个三十八，卡纸衬底一个六块。用卡纸，再拉麻绳拿夹子夹，墙上不留眼。
  - user: 就卡纸麻绳。里里外外不能过两千五，这钱我出，不跟家长要。
  - assistant: 好。挂的时候画心离地一米一左右，孩子不用仰头。人手够吗？
  - user: 双胞胎的妈妈开图文店的，说海报她白给印，她也是家长群里最能张罗的。拍照让素描老师来，他有台单反。不过他七月一毕业就去深圳了，这算他最后一件差事。
  - assistant: 有点舍不得吧。
  - user: 可不是嘛，跟了我三年，台风天都没落过一节。唉，先不想。
  - assistant: 照片之后会往外发吗？
  - user: 发公众号，但是孩子的正脸一律不放，要么背影要么光是画。标签上也只写小名和几岁。
  - assistant: 要不要每张画旁边加个二维码，扫开是孩子自己讲这张画，半分钟以内？
  - user: 哎这个好，要！我鸡皮疙瘩都起来了。
  - assistant: 他们讲的多半比画的还精彩。
  - user: 那肯定，上回有个娃对着一团黑给我讲了十分钟。
  - assistant: 我都想听了。需要我现在起草点什么吗？
  - user: 明天吧，今天光高兴就够了。
  commit:
    memories:
    - path: entities/event/exhibition
      because: [2, 4, 6, 8, 11, 12, 13, 14, 19, 20]
      content: |
        # 学员画展
        - 展期为2026年6月27日至28日。
        - 场地选在区图书馆一层。
        - 作品附扫码语音，由小作者自述，不超过30秒。
        - 主题为“我家门口”，全体学员各展出一幅。
        - 建议展示高度约110厘米，以适应儿童视线。
        - 预算上限2500元，由画室自行承担。
        - 作品以卡纸装裱，用绳夹悬挂。
        - 摄影由素描老师负责。
        - 开幕当天为到场家庭准备茶点。
      causes:
        展期为2026年6月27日至28日。: [8]
        场地选在区图书馆一层。: [4, 6]
        作品附扫码语音，由小作者自述，不超过30秒。: [19, 20]
        主题为“我家门口”，全体学员各展出一幅。: [2]
        建议展示高度约110厘米，以适应儿童视线。: [13]
        预算上限2500元，由画室自行承担。: [12]
        作品以卡纸装裱，用绳夹悬挂。: [11, 12]
        摄影由素描老师负责。: [14]
        开幕当天为到场家庭准备茶点。: []
    - path: entities/place/district_library
      because: [4]
      content: |
        # 区图书馆
        - 17:00闭馆。
        - 场地免费，但禁止墙面打孔和招生宣传。
      causes:
        17:00闭馆。: [4]
        场地免费，但禁止墙面打孔和招生宣传。: [4]
    - path: entities/person/twins_mother
      because: [14]
      content: |
        # 双胞胎的母亲
        - 是最活跃的家长组织者。
        - 经营打印店，赞助画展海报。
      causes:
        是最活跃的家长组织者。: [14]
        经营打印店，赞助画展海报。: [14]
    - path: entities/person/sketch_teacher
      because: [14, 16]
      content: |
        # 素描老师
        - 任教三年，从未缺勤。
        - 课酬为每节180元。
        - 周六兼职的硕士生，7月毕业后将离职前往深圳。
      causes:
        周六兼职的硕士生，7月毕业后将离职前往深圳。: [14]
        任教三年，从未缺勤。: [16]
    - path: preferences/owner/teaching
      because: [2]
      content: |
        - 反对给儿童作品排名，不开展美术等级考试。
        - 坚持保留学生作品原貌，禁止教师代笔，这源于自己的童年经历。
      causes:
        反对给儿童作品排名，不开展美术等级考试。: [2]
    - path: preferences/owner/privacy
      because: [18]
      content: |
        - 展签仅标注昵称与年龄。
        - 公开发布的图片不得露出学员面部。
      causes:
        展签仅标注昵称与年龄。: [18]
        公开发布的图片不得露出学员面部。: [18]
- at: 2026-06-30 08:00
  do: talk
  session: lease
  policy: null
  messages:
  - user: 嗓子哑了，今天只能打字。
  - assistant: 那就慢慢打。是累的吧？
  - user: 展览两天来了四百多号人，能不哑吗。图书馆的人说明年还让我们去。结果高兴了不到一天，房东来了，说九月底合同到期，要从六千五涨到七千八。
  - assistant: 真会挑时候。您怎么回的？
  - user: 我给他倒了杯茶，啥也没说，心里骂了一路。七年了，这还是他头一回开口涨。
  - assistant: 没当场答应就好。有别的地方可去吗？
  - user: 上午去看了个，滨河路的，一百五十平，七千，一楼，可是隔壁是棋牌室，烟味直往里灌，不考虑了。现在这儿才一百二，不过走到柳桥小学就五分钟，我一大半的娃是那儿的。
  - assistant: 那搬家的代价不小。房东是个什么样的人？
  - user: 退休的中学物理老师，吃软不吃硬，啥都得落在纸上。上午钓鱼，找他得下午三点以后。他手里还压着我一万三的押金。
  - assistant: 可以拿年限换价钱：您提七千，一签三年，中间不涨，再请他把阳台的漏水修了。
  - user: 好，就这么去谈。真不行我顶多到七千二，这个数你可别写进给他的东西里。
  - assistant: 不会写。现在房租是多久交一回？
  - user: 半年。每回交完我都得吃一礼拜泡面。
  - assistant: 要不要顺便提改成按季？
  - user: 算了，一回要太多他该急了。
  - assistant: 也是。账上还撑得住吗？
  - user: 一个月连房租带工资得出去两万一，有七十个娃就不亏，现在是九十四个。我姐让我无论如何留够三个月的开销不许动，我听她的。贷款我是绝对不碰的，也不想开分店，一间就够我受的。
  - assistant: 心里有这本账，谈起来就不慌。
  - user: 慌还是慌的。我这人一跟人谈钱就结巴，所以你最好每回都把要说的话一句一句给我写出来。
  - assistant: 没问题。现在写，还是等您嗓子好点？
  - user: 过两天吧。胖大海到底管不管用啊？
  - assistant: 能润一润，不过最管用的还是少说话。
  - user: 那完了，没救了。
  - assistant: 至少今天做到了。
  commit:
    memories:
    - path: entities/contract/lease
      because: [2, 6, 8, 9, 10, 12, 14]
      content: |
        # 租约
        - 可接受的最高月租为7200元，须对房东保密。
        - 现月租6500元，房东要求上调至7800元。
        - 2026年9月底期满。
        - 租金每六个月支付一次。
        - 还价方案：月租7000元锁定三年，并由房东维修阳台。
        - 已付保证金13000元。
        - 决定本次谈判不要求改为季付。
        - 滨河路的备选铺面因二手烟问题被排除。
      causes:
        可接受的最高月租为7200元，须对房东保密。: [10]
        现月租6500元，房东要求上调至7800元。: [2]
        2026年9月底期满。: [2]
        租金每六个月支付一次。: [12]
        还价方案：月租7000元锁定三年，并由房东维修阳台。: [9, 10]
        已付保证金13000元。: [8]
        决定本次谈判不要求改为季付。: [14]
        滨河路的备选铺面因二手烟问题被排除。: [6]
    - path: entities/person/landlord
      because: [4, 8]
      content: |
        # 房东
        - 宜在15:00后联系。
        - 2026年之前从未调过租金。
        - 退休教师，适合委婉沟通，看重书面约定。
      causes:
        宜在15:00后联系。: [8]
        2026年之前从未调过租金。: [4]
        退休教师，适合委婉沟通，看重书面约定。: [8]
    - path: entities/organization/xiaoman_studio
      because: [6, 16]
      content: |
        # 小满画室
        - 在读学员94人。
        - 预收学费由农商银行托管，按月拨付。
        - 春季学期于2026-03-07开始。
        - 共两个教室，色彩课须使用带水槽的南侧教室。
        - 创办于2019年，位于柳桥小区沿街商铺二层。
        - 约70%的生源来自口碑转介绍。
        - 月支出约2.1万元，盈亏平衡点为70名学员。
        - 面积120平方米，邻近主要生源校柳桥小学。
      causes:
        在读学员94人。: [16]
        月支出约2.1万元，盈亏平衡点为70名学员。: [16]
        面积120平方米，邻近主要生源校柳桥小学。: [6]
    - path: entities/event/exhibition
      because: [2]
      content: |
        # 学员画展
        - 展期为2026年6月27日至28日。
        - 场地选在区图书馆一层。
        - 作品附扫码语音，由小作者自述，不超过30秒。
        - 主题为“我家门口”，全体学员各展出一幅。
        - 建议展示高度约110厘米，以适应儿童视线。
        - 预算上限2500元，由画室自行承担。
        - 作品以卡纸装裱，用绳夹悬挂。
        - 摄影由素描老师负责。
        - 开幕当天为到场家庭准备茶点。
        - 实际观展人数超过400。
      causes:
        实际观展人数超过400。: [2]
    - path: entities/place/district_library
      because: [2]
      content: |
        # 区图书馆
        - 已表示欢迎画室2027年再次办展。
        - 17:00闭馆。
        - 场地免费，但禁止墙面打孔和招生宣传。
      causes:
        已表示欢迎画室2027年再次办展。: [2]
    - path: preferences/owner/business
      because: [16]
      content: |
        - 不举债，也无扩张打算。
        - 21:30之后不处理家长信息。
        - 因此前效果很差，不再购买短视频广告。
        - 听从姐姐建议，保留三个月运营费用作为备用金。
      causes:
        不举债，也无扩张打算。: [16]
        听从姐姐建议，保留三个月运营费用作为备用金。: [16]
    - path: preferences/owner/writing
      because: [18]
      content: |
        - 面向家长的文案偏好亲切的口语风格，不要公文腔。
        - 习惯用手机阅读，回复中应避免表格。
        - 涉及价格谈判时容易紧张，希望得到逐句话术。
      causes:
        涉及价格谈判时容易紧张，希望得到逐句话术。: [18]
- at: 2026-07-14 03:15
  do: talk
  session: summer-camp
  policy: null
  messages:
  - user: 三十九度，蜡笔在窗台上化成了一摊，还挺好看。
  - assistant: 可以直接当作品了。今天聊什么？
  - user: 夏令营。两期，七月二十七一期，八月十号一期，各五天，一期收十二个，得满七岁。头一期做木刻，我的老本行，我自己带；第二期去老街写生。
  - assistant: 半天还是全天？
  - user: 九点到四点。半天的家长不要，人家要的是有人看孩子。
  - assistant: 价钱定了吗？
  - user: 一千二百八，管午饭。饭从楼下阿婆面馆订，一份十八，她家周三不开门，那天得另想辙。
  - assistant: 木刻要用刀，七岁是不是小了点？
  - user: 我七岁都会削铅笔了……好吧我也削到过手。你说咋办。
  - assistant: 十岁以下改用吹塑板，拿铅笔就能压出线；大孩子才动刀，扶板的那只手戴防割手套。
  - user: 听你的。
  - assistant: 油墨记得选水性的，清水就洗得掉。写生那期，这个天气怎么安排？
  - user: 十点半之前收摊回屋，报了高温橙色就压根不出门。出去的话一个大人盯四个。
  - assistant: 那大人够吗？
  - user: 你猜怎么着，我正要说这个。
  - assistant: 听着像好消息。
  - user: 接素描的人找着了！原来在杭州带艺考的，生完孩子回绍兴了，周六周日都能来，一节两百二，写生她也跟。就是手痒，试讲的时候拿过孩子的笔就改，被我说了。
  - assistant: 习惯得慢慢改。入职前别忘了让她开无犯罪记录证明，在浙里办上就能申请。
  - user: 哦哟，差点漏了。
  - assistant: 另外平时那份保险一般只管教室里，带出门最好另买短期意外险，一人一天两块左右。还有什么没着落的？
  - user: 没了吧。房东那头也签了，七千一，三年不动，阳台他修。全职那姑娘我给她从四千八涨到了五千三，她现在敢自己给家长打电话了。
  - assistant: 这个夏天开头不错。
  - user: 别夸，一夸准出事。我去买根冰棍。
  - assistant: 那我收回。走阴凉的那边。
  commit:
    memories:
    - path: entities/event/summer_camp
      because: [2, 4, 6, 9, 10, 11, 12, 19]
      content: |
        # Summer camp
        - Fee is 1,280 yuan including lunch.
        - Two five-day sessions, starting on 27 July and 10 August.
        - Outdoor work ends by 10:30 and is cancelled under an orange heat alert.
        - Each session takes 12 children aged 7 or over.
        - Under-tens use foam board; older children carve wearing a protective glove.
        - The first session is woodcut printing taught by the owner; the second is sketching in the old town.
        - Daily hours are 09:00-16:00.
        - Separate accident cover, about 2 yuan per child per day, is advised for off-site days.
        - Outings have a 1:4 adult-to-child ratio.
        - Water-based printing ink is recommended for easy cleanup.
        - Each child takes home a bound portfolio on the last day.
      causes:
        Fee is 1,280 yuan including lunch.: [6]
        Two five-day sessions, starting on 27 July and 10 August.: [2]
        Outdoor work ends by 10:30 and is cancelled under an orange heat alert.: [12]
        Each session takes 12 children aged 7 or over.: [2]
        Under-tens use foam board; older children carve wearing a protective glove.: [9, 10]
        The first session is woodcut printing taught by the owner; the second is sketching in the old town.: [2]
        Daily hours are 09:00-16:00.: [4]
        Separate accident cover, about 2 yuan per child per day, is advised for off-site days.: [19]
        Outings have a 1:4 adult-to-child ratio.: [12]
        Water-based printing ink is recommended for easy cleanup.: [11]
        Each child takes home a bound portfolio on the last day.: []
    - path: entities/supplier/noodle_shop
      because: [6]
      content: |
        # Noodle shop downstairs
        - Closed on Wednesdays.
        - Caters the camp at 18 yuan per meal.
      causes:
        Closed on Wednesdays.: [6]
        Caters the camp at 18 yuan per meal.: [6]
    - path: entities/person/new_sketch_teacher
      because: [16, 17]
      content: |
        # New drawing teacher
        - Needs a criminal record check before starting.
        - Available on both weekend days at 220 yuan per lesson.
        - Formerly coached art entrance exam candidates in Hangzhou.
        - Tends to correct pupils' work directly and has been warned about it.
      causes:
        Needs a criminal record check before starting.: [17]
        Available on both weekend days at 220 yuan per lesson.: [16]
        Formerly coached art entrance exam candidates in Hangzhou.: [16]
        Tends to correct pupils' work directly and has been warned about it.: [16]
    - path: entities/contract/lease
      because: [20]
      content: |
        # 租约
        - Renewed for three years at a fixed 7,100 yuan a month.
        - 租金每六个月支付一次。
        - 已付保证金13000元。
        - 决定本次谈判不要求改为季付。
        - 滨河路的备选铺面因二手烟问题被排除。
        - The landlord has agreed to repair the balcony.
      causes:
        Renewed for three years at a fixed 7,100 yuan a month.: [20]
        The landlord has agreed to repair the balcony.: [20]
    - path: entities/person/full_time_teacher
      because: [20]
      content: |
        # 全职老师
        - 幼教专业出身，负责低龄段教学。
        - Good with small children and now confident enough to phone parents.
        - Salary was raised to 5,300 yuan.
      causes:
        Good with small children and now confident enough to phone parents.: [20]
        Salary was raised to 5,300 yuan.: [20]
- at: 2026-08-25 11:45
  do: talk
  session: autumn-term
  policy: null
  messages:
  - user: 我回来了。睡了整整两天，感觉重新做人了。
  - assistant: 欢迎回来。要开始想秋天的事了？
  - user: 嗯。九月十二开课。青苗涨到两千零八十，另外两个不动，老生这一期还按旧价。保险我续上了，一个娃涨到四十，保到明年八月。
  - assistant: 班的人数还是老样子？
  - user: 素描压到八个，新老师说十个她看不过来。别的照旧。
  - assistant: 她最近怎么样？
  - user: 证明交了。改画的毛病也戒了，现在自己夹个小本，在边上画给孩子看。我觉得这招好，以后所有老师都这么干。
  - assistant: 真不错。有没有想添点新东西？
  - user: 你是不是在我脑子里装了监控。
  - assistant: 只是觉得您睡了两天，不会什么都没想。
  - user: 好几个妈妈等孩子的时候老探头探脑的，我想给大人开个水彩，八十一回，来一回算一回，凑够四个就开。
  - assistant: 放周五晚上，还是周二上午？
  - user: 晚上我得回家，白天那个。
  - assistant: 好。大人的钱最好单记一本账，别跟孩子的学费混在一个户里。还有呢？
  - user: 有个难办的。青苗班有个小姑娘，跟着奶奶过，画得是真好，奶奶说下学期不来了，我一打听是交不起。我不想收她钱，又怕老人家面子上过不去。
  - assistant: 可以设成固定的名额，每学期两个，对外叫“小助手”，下课帮着洗洗笔抵学费，名单不公布。
  - user: 就这么办，她是头一个。她奶奶不用微信，我得上门去说。
  - assistant: 当面说也更妥当。
  - user: 带点啥好呢，水果会不会太见外？
  - assistant: 带一张孩子的画就挺好。
  - user: 你还挺会。
  - assistant: 跟您学的。您自己这学期怎么排？
  - user: 大夫说我这腰不能再久站，一周顶多六节，让我去游泳。周一干脆关门，谁找也不开。补课也别零敲碎打了，统统放到每月最后一个周日下午。
  - assistant: 这样您也能喘口气。通知现在写吗？
  - user: 明天吧，闺女喊我看她新剪的刘海，听动静是剪坏了。
  - assistant: 快去，记得先夸。
  commit:
    memories:
    - path: entities/policy/tuition
      because: [2, 15, 16]
      content: |
        # 收费
        - 每期16节：芽芽班1600元，青苗班秋季起2080元，素描班2400元。
        - 体验课29.9元，可冲抵学费。
        - 自4月起每期学费分两次收取，每次8节。
        - 按规定预收费不得超过3个月或5000元。
        - 同一家庭第二个孩子优惠15%。
        - 画材不另行收费。
        - 有家长提出预付两年换取30%折扣，因不合规不宜接受。
        - 每学期设2个不公开的免费名额，以“小助手”名义提供。
        - 续报学员秋季不受调价影响。
      causes:
        每期16节：芽芽班1600元，青苗班秋季起2080元，素描班2400元。: [2]
        每学期设2个不公开的免费名额，以“小助手”名义提供。: [15, 16]
        续报学员秋季不受调价影响。: [2]
    - path: entities/course/classes
      because: [4]
      content: |
        # 班级设置
        - 按年龄分三级：芽芽班4-6岁、青苗班7-9岁、素描班10岁及以上。
        - 幼儿每课时60分钟，其余90分钟。
        - 2025年招生未设上限，课堂曾难以照看。
        - 人数上限：芽芽班6人，青苗班10人，素描班8人。
      causes:
        人数上限：芽芽班6人，青苗班10人，素描班8人。: [4]
    - path: entities/course/adult_watercolour
      because: [10, 11, 12, 13]
      content: |
        # 成人水彩课
        - 安排在周二上午。
        - 收入宜与少儿课程分开核算。
        - 按次收费80元，满4人成班。
        - 学员需自备画笔。
      causes:
        安排在周二上午。: [11, 12]
        收入宜与少儿课程分开核算。: [13]
        按次收费80元，满4人成班。: [10]
        学员需自备画笔。: []
    - path: entities/person/sponsored_pupil
      because: [14, 16, 19]
      content: |
        # 受资助的女孩
        - 祖母不使用微信，需家访沟通。
        - 是首位获得学费减免的学员。
        - 登门时建议以她的作品作为礼物。
        - 青苗班学员，有天分，由祖母抚养，家庭经济困难。
      causes:
        祖母不使用微信，需家访沟通。: [16]
        是首位获得学费减免的学员。: [16]
        登门时建议以她的作品作为礼物。: [19]
        青苗班学员，有天分，由祖母抚养，家庭经济困难。: [14]
    - path: entities/person/new_sketch_teacher
      because: [6]
      content: |
        # New drawing teacher
        - Available on both weekend days at 220 yuan per lesson.
        - Formerly coached art entrance exam candidates in Hangzhou.
        - 已改为在自己的本子上示范，不再修改学生作品。
        - 无犯罪记录材料已提交。
      causes:
        已改为在自己的本子上示范，不再修改学生作品。: [6]
        无犯罪记录材料已提交。: [6]
    - path: entities/facility/safety
      because: [2]
      content: |
        # Safety
        - Children under 8 are released only against an adult's signature.
        - A different pickup person must be announced in advance on WeChat.
        - Fire inspection on 2026-04-20 found two expired extinguishers and a blocked rear staircase.
        - Easels will be moved to the storeroom.
        - Deadline for correcting the violations is 2026-05-10.
        - Pressure gauges should be checked on the first of each month.
        - Evacuation drills are held once a term.
        - 学员保险已续至2027年8月，每人40元。
      causes:
        学员保险已续至2027年8月，每人40元。: [2]
    - path: entities/organization/xiaoman_studio
      because: [2, 22]
      content: |
        # 小满画室
        - 每周一店休。
        - 在读学员94人。
        - 预收学费由农商银行托管，按月拨付。
        - 共两个教室，色彩课须使用带水槽的南侧教室。
        - 创办于2019年，位于柳桥小区沿街商铺二层。
        - 约70%的生源来自口碑转介绍。
        - 月支出约2.1万元，盈亏平衡点为70名学员。
        - 面积120平方米，邻近主要生源校柳桥小学。
        - 秋季学期于2026-09-12开始。
      causes:
        每周一店休。: [22]
        秋季学期于2026-09-12开始。: [2]
    - path: entities/policy/leave_and_refund
      because: [22]
      content: |
        # 请假与退费
        - 补课集中在月末的星期日下午进行。
        - 退学时剩余课时全额返还，7日内完成。
        - 每期补课上限为3次。
        - 2026年3月之前缺课处理没有固定规则。
        - 须在上课前一日20:00前请假方可补课。
        - 病假需提供医院证明。
      causes:
        补课集中在月末的星期日下午进行。: [22]
    - path: preferences/owner/teaching
      because: [6]
      content: |
        - 反对给儿童作品排名，不开展美术等级考试。
        - 坚持保留学生作品原貌，禁止教师代笔，这源于自己的童年经历。
        - 要求全体教师另纸示范。
      causes:
        要求全体教师另纸示范。: [6]
    - path: profile
      because: [22]
      content: |
        # 画室经营者
        - 曾从事儿童图书美术编辑工作六年（截至2026-02-24）
        - 在绍兴经营少儿美术机构小满画室（截至2026-02-24）
        - 专业背景为版画（截至2026-02-24）
        - 持有美术教师资格证（截至2026-02-24）
        - 有一个读八年级的女儿（截至2026-03-17）
        - 因腰椎问题，遵医嘱每周授课不超过6节（截至2026-08-25）
      causes:
        因腰椎问题，遵医嘱每周授课不超过6节（截至2026-08-25）: [22]
questions:
  queries: []
  ledger_sessions: []
  withdrawals: []
