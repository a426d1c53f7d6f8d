/** One header, under the names that each format gives it. */
export interface TagNames {
  pgn: string;
  /** Header lines of pasted text. The first is written, or in traditional script the second. */
  chinese?: string[];
  /** Other names that are read: those of Western chess programs, and Vietnamese ones. */
  others?: string[];
  dhtmlxq?: string;
}

export const TAGS: TagNames[] = [
  { pgn: 'Title', chinese: ['标题', '標題', '棋局标题'], dhtmlxq: 'title' },
  {
    pgn: 'Event',
    chinese: ['赛事', '賽事', '赛事名称', '比赛', '比賽', '比赛名称'],
    others: ['Tournament', 'Giải'],
    dhtmlxq: 'event',
  },
  { pgn: 'Site', chinese: ['地点', '地點', '比赛地点'], dhtmlxq: 'place' },
  {
    pgn: 'Date',
    chinese: ['日期', '日期', '比赛日期', '比赛时间'],
    others: ['Ngày'],
    dhtmlxq: 'date',
  },
  { pgn: 'Round', chinese: ['轮次', '輪次'], dhtmlxq: 'round' },
  { pgn: 'Group', chinese: ['组别', '組別'], dhtmlxq: 'group' },
  { pgn: 'Table', chinese: ['台次', '臺次'], dhtmlxq: 'table' },
  {
    pgn: 'Red',
    chinese: [
      '红方',
      '紅方',
      '红方棋手',
      '紅方棋手',
      '红方名称',
      '红方姓名',
      '红',
      '紅',
      '红棋',
      '先手',
      '执红',
    ],
    others: ['White', 'Red player', 'Đỏ', 'Bên đỏ', 'Trắng', 'Tiên', 'Đi tiên'],
    dhtmlxq: 'red',
  },
  {
    pgn: 'RedTeam',
    chinese: ['红队', '紅隊', '红方单位', '红方团体'],
    others: ['WhiteTeam', 'Red team'],
    dhtmlxq: 'redteam',
  },
  { pgn: 'RedElo', chinese: ['红等级分', '紅等級分'], others: ['WhiteElo'], dhtmlxq: 'redrating' },
  { pgn: 'RedTime', chinese: ['红方用时', '紅方用時'], dhtmlxq: 'redtime' },
  {
    pgn: 'Black',
    chinese: [
      '黑方',
      '黑方',
      '黑方棋手',
      '黑方名称',
      '黑方姓名',
      '黑',
      '黑棋',
      '后手',
      '後手',
      '执黑',
    ],
    others: ['Black player', 'Đen', 'Bên đen', 'Hậu', 'Đi hậu'],
    dhtmlxq: 'black',
  },
  {
    pgn: 'BlackTeam',
    chinese: ['黑队', '黑隊', '黑方单位', '黑方团体'],
    others: ['Black team'],
    dhtmlxq: 'blackteam',
  },
  { pgn: 'BlackElo', chinese: ['黑等级分', '黑等級分'], dhtmlxq: 'blackrating' },
  { pgn: 'BlackTime', chinese: ['黑方用时', '黑方用時'], dhtmlxq: 'blacktime' },
  { pgn: 'TimeControl', chinese: ['时间规则', '時間規則', '用时规则'], dhtmlxq: 'timerule' },
  { pgn: 'Termination', chinese: ['结束方式', '結束方式'], dhtmlxq: 'endtype' },
  { pgn: 'ECCO' },
  { pgn: 'Opening', chinese: ['开局', '開局', '布局', '佈局'], dhtmlxq: 'open' },
  { pgn: 'Variation', chinese: ['变例', '變例'] },
  {
    pgn: 'Annotator',
    chinese: ['解说', '解說', '评注', '評註', '评论', '讲评'],
    dhtmlxq: 'remark',
  },
  { pgn: 'Author', chinese: ['录入', '錄入', '作者'], dhtmlxq: 'author' },
  { pgn: 'Source', chinese: ['来源', '來源', '来源网站'] },
  { pgn: 'Category', chinese: ['分类', '分類'], dhtmlxq: 'class' },
  { pgn: 'EventType', chinese: ['赛事类型', '賽事類型'] },
  { pgn: 'RecordType', chinese: ['棋谱类型', '棋譜類型', '棋局类型'] },
  { pgn: 'GameType', chinese: ['对局种类', '對局種類'], dhtmlxq: 'gametype' },
  { pgn: 'DateCreated', chinese: ['创建日期', '創建日期'] },
  { pgn: 'DateModified', chinese: ['修改日期', '修改日期'] },
  // These describe the record itself, and never end up among its tags.
  {
    pgn: 'Result',
    chinese: ['结果', '結果', '比赛结果', '棋局结果', '对局结果', '比賽結果', '胜负'],
    others: ['Kết quả'],
    dhtmlxq: 'result',
  },
  { pgn: 'FEN', chinese: ['局面', '初始局面'], dhtmlxq: 'fen' },
  { pgn: 'Format' },
  { pgn: 'Game' },
  { pgn: 'SetUp' },
  { pgn: 'Variant' },
];

export const RESERVED_TAGS = ['Result', 'FEN', 'Format', 'Game', 'SetUp', 'Variant'];

const BY_NAME = new Map(
  TAGS.flatMap((tag) =>
    [tag.pgn, ...(tag.chinese ?? []), ...(tag.others ?? [])].map((name) => [
      name.toLowerCase(),
      tag,
    ]),
  ),
);

/** Every name that `findTag` knows, in lower case. */
export const TAG_NAMES: readonly string[] = [...BY_NAME.keys()];

/** The header that a name means, in any case or language. */
export function findTag(name: string): TagNames | undefined {
  return BY_NAME.get(name.toLowerCase());
}
