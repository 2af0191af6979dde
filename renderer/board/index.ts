import './board.css';
import './feed.css';

export { activityText, activityTone } from './activity';
export { BoardView } from './board-view';
export { CardGrid } from './cards';
export { type BoardClicks, ClicksContext } from './clicks';
export { subjectOf } from './pointers';
export { MapView } from './map-view';
export { OptionLabel } from './option-label';
export { Orders } from './orders';
export { characterName } from './names';
export { SeatFeed } from './seat-feed';
export { UsageStats } from './usage-stats';
export { Talk } from './talk';
